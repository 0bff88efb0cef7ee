import { expect, test } from './support/fixtures'
import { button, enterName, expectAsked, fakeAddresses, press, seatedNames, text, toggle, unfold } from './support/room'

const names = ['Mei', 'Tom', 'Priya']

test('The host sits down, fills the table with bots, sets the options and starts', async ({ openHost, openPhone }) => {
  const host = await openHost()
  const laptop = await openPhone(host, { laptop: true, isHost: true })
  await enterName(laptop, 'Mei')
  await expect(text(laptop, 'room.lobby.needMore', { count: 1 })).toBeVisible()
  await expect(button(laptop, 'room.lobby.start')).toBeDisabled()

  await press(laptop, 'room.lobby.addBot', 'room.lobby.addBot', 'room.lobby.addBot', 'room.lobby.addBot')
  await expect(laptop.getByText('1 Deputy')).toBeVisible()
  const [, first, second] = await seatedNames(laptop).allTextContents()
  await button(laptop, 'room.person.edit', { name: first }).click()
  await press(laptop, 'room.person.levels.hard', 'ui.close')
  await button(laptop, 'room.person.edit', { name: second }).click()
  await press(laptop, 'room.person.remove')
  await expect(seatedNames(laptop)).toHaveCount(4)
  await expect(laptop.getByText('1 Deputy')).toBeHidden()

  await unfold(laptop, 'house.sets.title', 'house.title', 'house.more.title')
  await laptop.getByRole('switch', { name: 'Dodge City', exact: true }).click()
  await toggle(laptop, 'room.settings.hints').click()
  await laptop.getByRole('group', { name: 'Time for a turn' }).getByRole('button', { name: '120 s' }).click()
  await laptop.getByRole('button', { name: 'Loses the hand' }).click()
  await press(laptop, 'room.lobby.start')
  await expectAsked(laptop, 'character')

  const { room, view } = await host.connect()
  expect(room.seats.map(({ bot }) => bot)).toEqual([undefined, 'hard', 'normal', 'normal'])
  expect(room.settings).toMatchObject({ hints: false, turnSeconds: 120, answerSeconds: 0 })
  expect(view).toMatchObject({ sets: ['base', 'dodge-city'], options: { sheriffPenalty: 'hand' } })
})

test('Seats are put in order by keyboard, by mouse and by finger', async ({ openHost, openPhone }) => {
  const host = await openHost({ names })
  const laptop = await openPhone(host, { laptop: true, isHost: true })
  const phone = await openPhone(host, { seat: 0, isHost: true })

  await button(laptop, 'room.person.down', { name: 'Mei' }).press('Enter')
  await laptop.keyboard.press('Enter')
  await expect(seatedNames(phone)).toHaveText(['Tom', 'Priya', 'Mei'])

  await laptop.locator('[data-grip]').first().dragTo(laptop.locator('[data-grip]').nth(1), { force: true })
  await expect(seatedNames(phone)).toHaveText(['Priya', 'Tom', 'Mei'])

  const touch = await phone.context().newCDPSession(phone)
  for (const [type, row] of [
    ['touchStart', 2],
    ['touchMove', 1],
    ['touchMove', 0],
  ] as const) {
    const { x, y } = await phone.locator('ol').boundingBox()
    await touch.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x: x + 30, y: y + 26 + row * 58 }] })
  }
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
  await expect(seatedNames(laptop)).toHaveText(['Mei', 'Priya', 'Tom'])
})

test('The host hands the controls to a phone, which teaches on the TV and starts', async ({ openHost, openPhone }) => {
  const host = await openHost({ names })
  const laptop = await openPhone(host, { laptop: true, isHost: true })
  const phone = await openPhone(host, { seat: 1 })
  const [tv] = await Promise.all([laptop.waitForEvent('popup'), press(laptop, 'room.lobby.openTable')])
  await expect(tv).toHaveURL('/table')

  await button(laptop, 'room.person.edit', { name: 'Tom' }).click()
  await toggle(laptop, 'room.person.grant').click()
  await press(phone, 'room.lobby.teach')
  await (await host.connect()).until(({ room }) => room.showing === 'how-to-play')
  await press(phone, 'room.lobby.tabs.invite')
  await expect(button(phone, 'room.invite.hostLink')).toBeHidden()
  await press(phone, 'room.lobby.start')
  await button(phone, 'room.next.deal', { count: names.length }).tap()
  await expectAsked(phone, 'character')
  await expect(laptop.locator('[data-scene]')).toBeVisible()
})

test('A locked table turns a newcomer away', async ({ openHost, openPhone }) => {
  const host = await openHost({ names })
  const [laptop, phone] = [await openPhone(host, { laptop: true, isHost: true }), await openPhone(host)]
  await unfold(laptop, 'house.more.title')
  await toggle(laptop, 'room.settings.lock').click()
  await expect(text(phone, 'room.name.locked')).toBeVisible()
  await enterName(phone, 'Omar')
  await expect(phone.getByRole('alert')).toHaveText('The host has locked the table.')
  await expect(seatedNames(laptop)).toHaveText(names)
})

test('When nobody arrives, the lobby offers a checklist and the other addresses', async ({ openHost, openPhone }) => {
  const host = await openHost()
  const laptop = await openPhone(host, { laptop: true, isHost: true, prepare: (page) => page.clock.install() })
  fakeAddresses(host, {})
  await expect(text(laptop, 'room.invite.noNetworkHelp')).toBeVisible()

  fakeAddresses(host, { vboxnet0: '192.168.56.1', wlan0: '192.168.1.20' })
  await expect(laptop.getByText(`192.168.56.1:${host.port}`)).toBeVisible()
  await expect(button(laptop, 'room.invite.nobody')).toBeHidden()
  await laptop.clock.fastForward(60_000)
  await press(laptop, 'room.invite.nobody')
  const { platform } = (await host.connect({ host: true })).room.host
  await expect(text(laptop, `room.help.${platform}`, { port: host.port })).toBeVisible()
  await laptop.getByRole('button', { name: 'wlan0' }).click()
  await expect(laptop.getByText(`192.168.1.20:${host.port}`)).toBeVisible()
})
