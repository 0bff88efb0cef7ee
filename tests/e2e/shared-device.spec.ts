import { expect, test } from './support/fixtures'
import { card } from './support/player-screen'
import { button, expectAsked, FOUR_SEATS, pickCharacter, press, shoot, text } from './support/room'

const curtain = (page) => page.locator('[data-curtain]')
const iAm = (page, name) => curtain(page).getByRole('button', { name: new RegExp(`I’m .?${name}`) })

test.describe('A shared device', { tag: '@night' }, () => {
  test('A whole table sits down at one phone, and passes it round to pick characters', async ({
    openHost,
    openPhone,
  }) => {
    const host = await openHost()
    const page = await openPhone(host, { isHost: true })
    await press(page, 'share.title')
    const sheet = page.getByRole('dialog')
    for (const name of ['Mei', 'Tom']) {
      await sheet.getByRole('textbox').fill(name)
      await page.keyboard.press('Enter')
      await expect(sheet.getByText(name)).toBeVisible()
    }
    await sheet.getByRole('textbox').fill('tom')
    await press(page, 'room.ok')
    await expect(text(page, 'room.failure.name-taken')).toBeVisible()
    // OK adds a name that has been typed.
    await sheet.getByRole('textbox').fill('Priya')
    await press(page, 'room.ok')
    await expect(sheet).toBeHidden()
    host.host.command({ type: 'start' })

    for (const name of ['Mei', 'Tom', 'Priya']) {
      await expect(curtain(page)).toContainText(new RegExp(`Pass to .?${name}`))
      await iAm(page, name).tap()
      await pickCharacter(page)
    }
    await expect.poll(() => host.view().turn).toBeDefined()
  })

  test('The host lends a seat to a friend’s phone, and moves it back', async ({ openHost, openPhone }) => {
    const host = await openHost({ position: FOUR_SEATS })
    const [laptop, phone] = [await openPhone(host, { isHost: true, laptop: true }), await openPhone(host, { seat: 0 })]
    async function moveTom(where) {
      await press(laptop, 'room.menu.title', 'room.menu.people')
      await laptop.getByRole('dialog').getByRole('button', { name: /Tom/ }).first().click()
      await press(laptop, 'share.move.title')
      await laptop.getByRole('button', { name: where }).click()
      await expect(laptop.getByRole('button', { name: where })).toBeHidden()
      await laptop.keyboard.press('Escape')
    }
    await moveTom(/With .?Mei/)
    await shoot(phone, 1)
    await expect(curtain(phone)).toContainText(/Pass to .?Tom/)
    await expect(phone.locator('[data-tap=card]')).toHaveCount(0)
    await iAm(phone, 'Tom').tap()
    await expectAsked(phone, 'shot')
    await phone.reload()
    await iAm(phone, 'Tom').tap()
    await expectAsked(phone, 'shot')

    const own = await openPhone(host, { seat: 1 })
    await expect(button(own, 'share.playHere')).toBeVisible()
    await moveTom('Back to their own device')
    await expectAsked(own, 'shot')
    await press(phone, 'share.show')
    await expect(card(phone, 'stagecoach')).toBeVisible()
  })

  test('One key hides the laptop’s hand, even with no network, and shows it again', async ({
    openHost,
    openWifi,
    openPhone,
  }) => {
    const host = await openHost({ position: FOUR_SEATS })
    const wifi = await openWifi(host)
    const page = await openPhone({ ...host, port: wifi.port }, { seat: 0, laptop: true })
    await expectAsked(page, 'play')
    await page.keyboard.press('p')
    await expect(curtain(page)).toBeVisible()
    await expect(card(page, 'stagecoach')).toBeHidden()
    await page.keyboard.press('p')
    await expect(card(page, 'stagecoach')).toBeVisible()

    wifi.close()
    await page.keyboard.press('p')
    await expect(text(page, 'share.hidden')).toBeVisible()
  })
})
