import type { Page } from '@playwright/test'
import { expect, test } from './support/fixtures'
import { card, seat } from './support/player-screen'
import { button, expectAsked, FOUR_SEATS as position, pickCharacter, press, shoot, text, toggle } from './support/room'
import { STILL } from './support/still-page'

const sheets = (page: Page) => page.locator('dialog[open]')
const seenTips = (page: Page) => page.evaluate(() => JSON.parse(localStorage['sundown.seen-tips']))

test('An attack closes whatever sheet is open', async ({ openHost, openPhone }) => {
  const host = await openHost({ position })
  const phone = await openPhone(host, { seat: 1 })
  await press(phone, 'room.menu.title', 'room.menu.reference')
  await expect(phone.getByRole('searchbox')).toBeVisible()
  host.play('0 play bang at 1')
  await expectAsked(phone, 'shot')
  await expect(sheets(phone)).toHaveCount(0)

  // The answer is made for the player, as by the timer, and the next shot follows at once.
  await press(phone, 'room.menu.title')
  await expect(sheets(phone)).toHaveCount(1)
  for (const step of ['1 pass', '0 play bang at 1']) host.play(step)
  await expect(sheets(phone)).toHaveCount(0)
})

test('Back closes one sheet at a time, and stays in the game', async ({ openHost, openPhone }) => {
  const [sheriff, outlaw, ...others] = position.seats
  const host = await openHost({ position: { seats: [sheriff, { ...outlaw, inPlay: ['barrel'] }, ...others] } })
  const phone = await openPhone(host, { seat: 0 })
  await press(phone, 'room.menu.title', 'ui.close', 'room.menu.title', 'room.menu.reference')
  await expect(phone.getByRole('searchbox')).toBeVisible()
  await phone.goBack()
  await expect(sheets(phone)).toHaveCount(0)

  await seat(phone, 1).tap()
  await sheets(phone).getByRole('button', { name: 'Barrel' }).tap()
  for (const open of [2, 1]) {
    await expect(sheets(phone)).toHaveCount(open)
    await phone.goBack()
  }
  await expect(sheets(phone)).toHaveCount(0)
  await expect(card(phone, 'bang')).toBeVisible()
  // Sheets leave no trail that would trap a player on the page.
  await phone.goBack()
  expect(phone.url()).toBe('about:blank')
})

test('A sheet that was closed by its button does not use up the next Back', async ({ openHost, openPhone }) => {
  const phone = await openPhone(await openHost({ position }), { seat: 0 })
  await press(phone, 'room.menu.title', 'ui.close')
  await expect(sheets(phone)).toHaveCount(0)
  await phone.evaluate(() => history.back())
  await expect(phone).toHaveURL('about:blank')
})

test('Picking a character marks no tip as seen', async ({ openHost, openPhone }) => {
  const host = await openHost({ names: ['Mei', 'Tom', 'Priya', 'Omar'], deal: 7, bots: [1, 2, 3] })
  const phone = await openPhone(host, { seat: 0, prepare: STILL.prepare, storage: { 'seen-tips': ['role'] } })
  await expect.poll(() => host.view().waiting).toEqual([0])
  await pickCharacter(phone)
  await expect(phone.locator('[data-busy]')).toHaveCount(0)
  expect(await seenTips(phone)).toEqual(['role'])
})

test('A tip counts as seen only once it has been in sight', async ({ openHost, openPhone }) => {
  const host = await openHost({ position })
  const phone = await openPhone(host, { seat: 0, prepare: STILL.prepare, storage: { 'seen-tips': ['role'] } })
  // A second at a time, so that the host's heartbeat keeps up with the page's clock.
  const wait = async (seconds: number) => {
    for (let second = 0; second < seconds; second++) await phone.clock.runFor(1000)
  }
  await expect(text(phone, 'player.tip.turn')).toBeVisible()
  await wait(2)
  await shoot(phone, 1)
  await expect(text(phone, 'player.tip.read')).toBeVisible()
  expect(await seenTips(phone)).toEqual(['role', 'turn'])

  await press(phone, 'room.menu.title')
  await expect(sheets(phone)).toHaveCount(1)
  await wait(16)
  await press(phone, 'ui.close')
  expect(await seenTips(phone)).toEqual(['role', 'turn'])
  await wait(15)
  expect(await seenTips(phone)).toEqual(['role', 'turn', 'read'])
})

test('The chime overrides an iPhone’s silent mode only if its owner asks', async ({ openHost, openPhone }) => {
  const host = await openHost({ position })
  const prepare = (page: Page) => page.addInitScript(() => (navigator.audioSession = { type: 'auto' }))
  const [iPhone, other] = [await openPhone(host, { seat: 0, prepare }), await openPhone(host, { seat: 1 })]
  const session = () => iPhone.evaluate(() => navigator.audioSession.type)
  await press(other, 'room.menu.title')
  await expect(toggle(other, 'room.menu.chime')).toBeVisible()
  await expect(toggle(other, 'room.menu.chimeSilenced')).toBeHidden()

  await press(iPhone, 'room.menu.title')
  expect(await session()).toBe('auto')
  await toggle(iPhone, 'room.menu.chimeSilenced').tap()
  await iPhone.reload()
  await expect.poll(session).toBe('playback')
  await button(iPhone, 'room.menu.title').tap()
  await toggle(iPhone, 'room.menu.chime').tap()
  await expect.poll(session).toBe('auto')
})
