import { LIMITS } from '../../shared/protocol'
import { expect, test } from './support/fixtures'
import { button, enterName, press, seatedNames, text, toggle } from './support/room'
import { translator } from './support/text'

const t = translator()

test('Typing a name and pressing Enter seats a guest, and a reload keeps the seat', async ({ openHost, openPhone }) => {
  const host = await openHost({ names: ['Mei'] })
  const phone = await openPhone(host)
  await expect(phone.getByRole('textbox')).toBeFocused()
  await phone.keyboard.type('Tom\n')
  await expect(seatedNames(phone)).toHaveText(['Mei', 'Tom'])

  await phone.reload()
  await expect(text(phone, 'room.lobby.welcome', { name: 'Tom' })).toBeVisible()
  await expect(seatedNames(phone)).toHaveText(['Mei', 'Tom'])
})

test('An empty, taken or overlong name gets its own message and seats nobody', async ({ openHost, openPhone }) => {
  const host = await openHost({ names: ['Mei'] })
  const phone = await openPhone(host)
  const tooLong = t('room.failure.name-too-long', { limit: LIMITS.nameLength })
  for (const [name, message] of [
    ['   ', t('room.failure.name-empty')],
    [' mei ', t('room.failure.name-taken')],
    ['Seventeen letters', tooLong],
    ['槍'.repeat(50_000), tooLong],
  ]) {
    await enterName(phone, name)
    await expect(phone.getByRole('alert')).toHaveText(message)
    await expect(phone.getByRole('textbox')).toHaveValue(name)
  }
  expect(host.host.info().players).toBe(1)
})

test('Names in any script, with emoji, markup or braces, are shown as typed', async ({
  openHost,
  openPhone,
  openTable,
}) => {
  const host = await openHost()
  const [phone, tv] = await Promise.all([openPhone(host), openTable(host)])
  await enterName(phone, '  Zoe\u0308  ')
  await expect(seatedNames(phone)).toHaveText(['Zoë'])

  for (const name of ['<img src=x>', '{name} @:a | $t', 'ليلى', '👨‍👩‍👧‍👦'.repeat(LIMITS.nameLength)]) {
    await press(phone, 'room.menu.title', 'room.menu.rename')
    await enterName(phone, name)
    await expect(phone.getByRole('heading', { level: 1 })).toHaveText(`You’re in, ${name}!`)
    await expect(tv.getByText(name, { exact: true })).toBeVisible()
  }
})

test('A browser that refuses storage can join, and even reload', async ({ openHost, openPhone }) => {
  const refuseStorage = () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied.', 'SecurityError')
      },
    })
  const phone = await openPhone(await openHost(), { prepare: (page) => page.addInitScript(refuseStorage) })
  await enterName(phone, 'Tom')
  await expect(seatedNames(phone)).toHaveText(['Tom'])
  await phone.reload()
  await expect(text(phone, 'room.lobby.welcome', { name: 'Tom' })).toBeVisible()
})

test('The host’s link fills in the name and leaves no secret in the address bar', async ({ openHost, openPhone }) => {
  const host = await openHost()
  const laptop = await openPhone(host, { laptop: true, isHost: true, path: '/?name=Mei' })
  await expect(laptop.getByRole('textbox')).toHaveValue('Mei')
  await expect(laptop).toHaveURL('/')

  const secondTab = await laptop.context().newPage()
  await secondTab.goto('/')
  await expect(button(secondTab, 'room.lobby.start')).toBeVisible()
})

test('The host’s link works in a tab that is already at the table', async ({ openHost, openPhone }) => {
  const host = await openHost({ names: ['Mei'] })
  const phone = await openPhone(host, { seat: 0 })
  await expect(seatedNames(phone)).toHaveText(['Mei'])
  await phone.evaluate((key) => (location.hash = `host=${key}`), host.hostKey)
  await expect(button(phone, 'room.lobby.start')).toBeVisible()
})

test('A guest can stand up to watch, sit down again, and leave', async ({ openHost, openPhone }) => {
  const host = await openHost({ names: ['Mei', 'Tom'] })
  const phone = await openPhone(host, { seat: 0 })
  await press(phone, 'room.menu.title')
  await toggle(phone, 'room.menu.dealMeIn').tap()
  await expect(seatedNames(phone)).toHaveText(['Tom'])
  await toggle(phone, 'room.menu.dealMeIn').tap()
  await expect(seatedNames(phone)).toHaveText(['Tom', 'Mei'])
  await press(phone, 'room.menu.leave')
  await expect(text(phone, 'room.name.seated', { count: 1 })).toBeVisible()
})

test('A browser that is too old gets a plain message', async ({ openHost, openPhone }) => {
  const phone = await openPhone(await openHost(), {
    prepare: (page) => page.addInitScript(() => delete window.HTMLDialogElement),
  })
  await expect(phone.getByText('This browser is too old')).toBeVisible()
  await expect(phone.locator('#app')).toBeHidden()
})
