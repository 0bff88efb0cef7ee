import { everShown } from './support/ever-shown'
import { expect, test } from './support/fixtures'
import { card } from './support/player-screen'
import { button, expectAsked, FOUR_SEATS, press, shoot, toggle } from './support/room'

const takeBack = (page) => page.getByRole('button', { name: /^Take back/ })

test.describe('Taking a move back', { tag: '@night' }, () => {
  test('One tap takes a shot back, and every screen says so', async ({ openHost, openPhone, openTable }) => {
    const host = await openHost({ position: FOUR_SEATS })
    const [tv, mei, tom] = [
      await openTable(host),
      await openPhone(host, { seat: 0 }),
      await openPhone(host, { seat: 1 }),
    ]
    await shoot(mei, 1)
    await expectAsked(tom, 'shot')
    const notices = [await everShown(tv, '.taken-back'), await everShown(tom, '[role=status]')]
    await takeBack(mei).tap()
    for (const shown of notices)
      await expect.poll(shown).toContainEqual(expect.stringMatching(/Taken back by Mei.*BANG!/))
    await expectAsked(mei, 'play')
    await expect(tom.locator('[data-asked]')).toBeHidden()
    await expect(mei.locator('[data-card^="bang/"]')).toHaveCount(2)

    await shoot(mei, 1)
    await expect(takeBack(mei)).toBeVisible()
    host.play('1 play missed')
    await expect(takeBack(mei)).toBeHidden()
  })

  for (const laptop of [true, false]) {
    test(`The host steps back past a draw on a ${laptop ? 'laptop' : 'phone'}, then switches it off`, async ({
      openHost,
      openPhone,
    }) => {
      const host = await openHost({ position: FOUR_SEATS })
      const page = await openPhone(host, { seat: 0, isHost: true, laptop })
      for (const step of ['0 play stagecoach', '0 play bang at 1', '1 pass']) host.play(step)
      const drawn = host.view(0).me.hand.slice(-2)
      await press(page, 'room.menu.title', 'undo.step.title')
      for (const move of ['not answering', 'BANG!', 'Stagecoach']) {
        await expect(page.getByRole('dialog').getByRole('listitem').first()).toContainText(move)
        await press(page, 'undo.step.title')
      }
      await expect(button(page, 'undo.step.title')).toBeDisabled()
      await page.getByRole('dialog').getByRole('button', { name: 'Resume' }).click()
      await expect(card(page, 'stagecoach')).toBeVisible()
      host.play('0 play stagecoach')
      expect(host.view(0).me.hand.slice(-2)).toEqual(drawn)

      await press(page, 'room.menu.title', 'room.lobby.tabs.settings')
      await toggle(page, 'undo.setting').click()
      await expect.poll(() => host.host.room.state.settings.takeBacks).toBe(false)
    })
  }
})
