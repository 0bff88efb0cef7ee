import type { Page } from '@playwright/test'
import { expect, test } from './support/fixtures'
import { card, seat } from './support/player-screen'
import { button, expectAsked, FOUR_SEATS as position, text, toggle } from './support/room'
import { centreOf, expectGuarded, poke, STILL, tapInTime, timesSent } from './support/still-page'

const [SHERIFF, OUTLAW, ...OTHERS] = position.seats
const control = (page: Page, tap: string) => page.locator(`[data-tap=${tap}]`).first()

test('A shot that arrives under a finger or the X key is not answered', async ({ openHost, openPhone }) => {
  const host = await openHost({ position })
  const phone = await openPhone(host, { seat: 1, ...STILL })
  for (const press of [undefined, () => phone.keyboard.press('x')]) {
    await expect(card(phone, 'missed')).toBeVisible()
    await phone.clock.runFor(1000)
    host.play('0 play bang at 1')
    await expectGuarded(control(phone, 'pass'), 'move', press)
  }
  await expect.poll(() => host.view().players[1].life).toBe(2)
})

test('A press counts from when it began, and a phone that wakes is guarded again', async ({ openHost, openPhone }) => {
  const host = await openHost({ position, steps: ['0 play bang at 1'] })
  const laptop = await openPhone(host, { seat: 1, laptop: true, ...STILL })
  const pass = control(laptop, 'pass')
  const wake = () => laptop.evaluate(() => document.dispatchEvent(new Event('visibilitychange')))
  await laptop.mouse.move(...(await centreOf(pass)))
  await laptop.mouse.down()
  await laptop.clock.runFor(1000)
  await laptop.mouse.up()
  for (const key of ['Enter', 'Space']) {
    await wake()
    await pass.focus()
    await laptop.keyboard.down(key)
    await laptop.clock.runFor(1000)
    await laptop.keyboard.down(key)
    await laptop.keyboard.up(key)
  }
  expect(await timesSent(laptop, 'move')).toBe(0)
  await pass.click()
  expect(await timesSent(laptop, 'move')).toBe(1)
})

test('A turn is not lost to a tap that was meant for the log', async ({ openHost, openPhone }) => {
  const host = await openHost({ position: { ...position, turn: 3 } })
  const phone = await openPhone(host, { seat: 0, ...STILL })
  const log = await centreOf(button(phone, 'player.log.short'))
  await phone.clock.runFor(1000)
  host.play('3 end')
  await expectAsked(phone, 'play')
  await phone.clock.runFor(599)
  await phone.touchscreen.tap(...log)
  await expect(phone.getByRole('dialog')).toBeHidden()
  await phone.clock.runFor(1)
  await phone.touchscreen.tap(...log)
  await expect(text(phone, 'player.warning.idle-turn')).toBeVisible()
  await expectGuarded(control(phone, 'insist'), 'move')
  await expect.poll(() => host.view().turn).toBe(1)
})

test('While a shot waits for its answer, the log does not take the place of End turn', async ({
  openHost,
  openPhone,
}) => {
  const host = await openHost({ position, steps: ['0 play bang at 1'] })
  const phone = await openPhone(host, { seat: 0, ...STILL })
  await expect(button(phone, 'player.endTurn')).toBeDisabled()
  await expect(button(phone, 'player.log.short')).toHaveCount(0)
  host.play('1 pass')
  await expectGuarded(control(phone, 'end'), 'move')
})

test('A shot and a card need no pause, and a double tap counts once', async ({ openHost, openPhone }) => {
  const seats = [SHERIFF, { ...OUTLAW, hand: [] }, ...OTHERS]
  const host = await openHost({ position: { seats } })
  const phone = await openPhone(host, { seat: 0, ...STILL })
  await poke(card(phone, 'bang'))
  await poke(seat(phone, 1))
  await expect(phone.locator('[data-card^="bang/"]')).toHaveCount(1)
  await poke(seat(phone, 1))
  await expect(phone.locator('[data-busy]')).toHaveCount(0)
  await poke(card(phone, 'stagecoach'))
  await poke(control(phone, 'confirm'))
  await expect.poll(() => host.view().players.map(({ hand }) => hand)).toEqual([3, 0, 0, 0])
  expect(host.view().players[1].life).toBe(3)
  await expect(phone.getByRole('dialog')).toBeHidden()
})

test('A double tap on the target of a Panic! does not pick the card', async ({ openHost, openPhone }) => {
  const seats = [{ ...SHERIFF, hand: ['panic'] }, { ...OUTLAW, hand: ['beer'], inPlay: ['barrel'] }, ...OTHERS]
  const phone = await openPhone(await openHost({ position: { seats } }), { seat: 0, ...STILL })
  await tapInTime(card(phone, 'panic'))
  await poke(seat(phone, 1))
  await expectGuarded(card(phone, 'hand'), 'move')
})

test('A double tap on Allow does not approve the next request', async ({ openHost, openPhone }) => {
  const host = await openHost({ position })
  for (const at of [1, 2]) {
    const asker = await host.connect({ token: `the-new-phone-of-seat-${at}` })
    await asker.send({ type: 'claim', person: host.host.room.state.seats[at].id })
  }
  const phone = await openPhone(host, { seat: 0, isHost: true, ...STILL })
  await tapInTime(button(phone, 'room.claim.approve'))
  await expect(phone.getByRole('status').filter({ hasText: 'Priya' })).toBeVisible()
  await expectGuarded(button(phone, 'room.claim.approve'), 'answer-claim')
})

test('Double taps in the host’s menus skip no question and deal no game', async ({ openHost, openPhone }) => {
  const host = await openHost({ position, bots: [2, 3] })
  for (const name of ['Noor', 'Ivo']) await host.connect({ token: host.host.seat(name) })
  const phone = await openPhone(host, { seat: 0, isHost: true, ...STILL })
  const start = button(phone, 'room.lobby.start')

  await tapInTime(button(phone, 'room.menu.title'))
  await expect(phone.getByRole('dialog')).toBeVisible()
  await phone.touchscreen.tap(5, 5)
  await tapInTime(button(phone, 'room.menu.people'))
  await tapInTime(phone.getByRole('dialog').getByRole('button', { name: 'Tom' }))
  await expect(toggle(phone, 'room.person.grant')).toBeDisabled()
  await tapInTime(button(phone, 'room.person.remove'))
  await expectGuarded(button(phone, 'room.person.remove'), 'remove')
  await expect(phone.getByRole('dialog', { name: 'Players' })).toBeVisible()
  await phone.keyboard.press('Escape')

  await tapInTime(button(phone, 'room.menu.title'))
  await tapInTime(button(phone, 'room.menu.end'))
  await expect(text(phone, 'room.menu.endAsk')).toBeVisible()
  await expectGuarded(button(phone, 'room.menu.end'), 'end-game')
  await poke(start)
  expect(await timesSent(phone, 'start')).toBe(0)

  await tapInTime(button(phone, 'room.person.edit', { name: 'Ivo' }))
  await tapInTime(button(phone, 'room.person.remove'))
  await expect(phone.getByRole('dialog')).toBeHidden()
  await expectGuarded(start, 'start')
})

test('Neither the last tap of a game nor a double tap after it deals another', async ({ openHost, openPhone }) => {
  const seats = [SHERIFF, { ...OUTLAW, life: 1 }, ...OTHERS.map((other) => ({ ...other, dead: true }))]
  const host = await openHost({ position: { seats }, steps: ['0 play bang at 1'], bots: [2, 3] })
  await host.connect({ seat: 0 })
  const phone = await openPhone(host, { seat: 1, isHost: true, ...STILL })
  await tapInTime(control(phone, 'pass'))
  await expect(text(phone, 'player.warning.last-life')).toBeVisible()
  await tapInTime(control(phone, 'insist'))
  await poke(button(phone, 'room.after.again'))
  expect(await timesSent(phone, 'start')).toBe(0)
  await expectGuarded(button(phone, 'room.after.lobby'), 'end-game')
  await expectGuarded(button(phone, 'room.lobby.start'), 'start')
})
