import type { Page } from '@playwright/test'
import { autoplay } from './support/autoplay'
import { everShown } from './support/ever-shown'
import { expect, test } from './support/fixtures'
import { LONG_NAMES } from './support/names'
import { differenceBetween, REPAINT_NOISE } from './support/pictures'
import { card, seat } from './support/player-screen'

const ROLES = ['sheriff', 'outlaw', 'deputy', 'outlaw', 'renegade']
const CHARACTERS = ['black-jack', 'vulture-sam', 'kit-carlson', 'pedro-ramirez', 'jesse-jones']
const NO_TIPS = { tips: false }

/** Five seats whose abilities stay out of the way, but for what a test sets. */
const five = (seats: Record<number, object>, rest = {}) => ({
  seats: ROLES.map((role, at) => ({ role, character: CHARACTERS[at], ...seats[at] })),
  ...rest,
})
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true })
const kinds = (cards: string[]) => cards.map((id) => id.split('/')[0])

for (const [title, players, sets] of [
  ['base game', 4, ['base']],
  ['Dodge City game', 3, ['base', 'dodge-city']],
] as const) {
  test(`A whole ${title} is played by tapping phones`, async ({ openHost, openPhone }) => {
    test.slow()
    const names = ['Mei', 'Tom', 'Priya', 'Omar'].slice(0, players)
    const host = await openHost({ names, deal: 7, bots: [2, 3].slice(0, players - 2), settings: { sets: [...sets] } })
    const phones = [await openPhone(host, { seat: 0 }), await openPhone(host, { seat: 1 })]
    await Promise.all(phones.map(autoplay))
    const { winners } = host.view()
    for (const [at, phone] of phones.entries()) {
      await expect(phone.getByRole('heading', { level: 1 })).toHaveText(winners.includes(at) ? 'You win!' : 'You lose')
      await expect(phone.getByRole('list', { name: 'Who was who' }).getByRole('listitem')).toHaveCount(players)
      await expect(phone.getByText('Winner', { exact: true })).toHaveCount(winners.length)
    }
  })
}

test('A shot is two taps and a dodge is one', async ({ openHost, openPhone }) => {
  const host = await openHost({ position: five({ 0: { hand: ['bang'] }, 1: { life: 3, hand: ['beer', 'missed'] } }) })
  const [shooter, target] = [await openPhone(host, { seat: 0 }), await openPhone(host, { seat: 1 })]
  await card(shooter, 'bang').tap()
  await seat(shooter, 1).tap()
  await expect(button(target, /Take the hit/)).toContainText('2 life left')
  await button(target, /Play Missed!.*Life stays 3/).tap()
  await expect.poll(() => host.view().waiting).toEqual([0])
  expect(host.view(1).players[1]).toMatchObject({ life: 3, hand: 1 })
})

test('The phone buzzes when its player is asked, unless that is switched off', async ({ openHost, openPhone }) => {
  const host = await openHost({
    position: five({ 0: { hand: ['gatling'] }, 1: { hand: ['beer'] }, 2: { hand: ['beer'] } }),
  })
  const prepare = (page: Page) =>
    page.addInitScript(() => (navigator.vibrate = () => !!(document.body.dataset.buzzed = 'yes')))
  const loud = await openPhone(host, { seat: 1, prepare })
  const quiet = await openPhone(host, { seat: 2, prepare, storage: { chime: false } })
  for (const phone of [loud, quiet]) await card(phone, 'beer').tap()
  await expect(loud.locator('body')).not.toHaveAttribute('data-buzzed')
  host.play('0 play gatling')
  for (const phone of [loud, quiet]) await expect(button(phone, /Take the hit/)).toBeVisible()
  await expect(loud.locator('body')).toHaveAttribute('data-buzzed')
  await expect(quiet.locator('body')).not.toHaveAttribute('data-buzzed')
})

test('What cannot be done says why, and a selection can be cancelled', async ({ openHost, openPhone }) => {
  const host = await openHost({ position: five({ 0: { hand: ['bang', 'bang', 'missed', 'panic'] } }) })
  const phone = await openPhone(host, { seat: 0, storage: NO_TIPS })
  await card(phone, 'bang').tap()
  await expect(seat(phone, 2)).toContainText('distance 2, your reach is 1')
  await button(phone, 'Cancel').tap()
  await expect(seat(phone, 2)).not.toContainText('your reach')
  await card(phone, 'missed').tap()
  await expect(button(phone, /Read more/)).toContainText('only to answer a shot')
  await card(phone, 'bang').tap()
  await seat(phone, 1).tap()
  await expect(phone.locator('[data-card^="bang/"]')).toHaveCount(1)
  await card(phone, 'bang').tap()
  await expect(button(phone, /Read more/)).toContainText('one BANG! a turn')
  await button(phone, /Read more/).tap()
  await expect(phone.getByRole('dialog', { name: 'BANG!' })).toBeVisible()
})

test('A plain mistake asks first', async ({ openHost, openPhone }) => {
  const hand = ['beer', 'schofield', 'jail']
  const host = await openHost({ position: five({ 1: { hand, inPlay: ['winchester'] } }, { turn: 1 }) })
  const phone = await openPhone(host, { seat: 1 })
  for (const [kind, confirm, warning] of [
    ['beer', 'Play', 'life is already full'],
    ['schofield', 'Play', 'shorter reach'],
    ['jail', 'Myself', 'at yourself'],
  ]) {
    await card(phone, kind).tap()
    await button(phone, confirm).tap()
    await expect(phone.getByRole('dialog')).toContainText(warning)
    await button(phone, 'Go back').tap()
  }
  expect(kinds(host.view(1).me.hand)).toEqual(hand)
  await card(phone, 'beer').tap()
  await button(phone, 'Play').tap()
  await button(phone, 'Do it anyway').tap()
  await expect.poll(() => kinds(host.view(1).me.hand)).toEqual(['schofield', 'jail'])
})

test('Giving up with a Beer in hand asks first', async ({ openHost, openPhone }) => {
  const position = five({ 0: { hand: ['bang'] }, 1: { life: 1, hand: ['beer'] } })
  const host = await openHost({ position, steps: ['0 play bang at 1', '1 pass'] })
  const phone = await openPhone(host, { seat: 1 })
  await button(phone, /Give up/).tap()
  await button(phone, 'Go back').tap()
  await button(phone, /Play Beer/).tap()
  await expect.poll(() => host.view().players[1].life).toBe(1)
})

test('An answer to a Gatling is held, can be taken back, and is sent in its turn', async ({ openHost, openPhone }) => {
  const position = five({ 0: { hand: ['gatling'] }, 1: { hand: ['beer'] }, 2: { hand: ['missed'] } })
  const host = await openHost({ position, steps: ['0 play gatling'] })
  const phone = await openPhone(host, { seat: 2 })
  const dodge = button(phone, /Play Missed!/)
  for (const held of ['true', 'false', 'true']) {
    await dodge.tap()
    await expect(dodge).toHaveAttribute('aria-pressed', held)
  }
  expect(host.view().players[2].hand).toBe(1)
  host.play('1 pass')
  await expect.poll(() => host.view().players[2]).toMatchObject({ life: 4, hand: 0 })
})

test('A card is paid for, aimed and taken, and its owner is told', async ({ openHost, openPhone }) => {
  const seats = { 0: { hand: ['rag-time', 'beer', 'stagecoach'] }, 2: { hand: ['bang'], inPlay: ['barrel'] } }
  const host = await openHost({ position: five(seats, { sets: ['base', 'dodge-city'] }) })
  const [thief, owner] = [await openPhone(host, { seat: 0 }), await openPhone(host, { seat: 2 })]
  for (const control of [card(thief, 'rag-time'), card(thief, 'beer'), seat(thief, 2), card(thief, 'hand')]) {
    await control.tap()
  }
  await expect.poll(() => kinds(host.view(0).me.hand)).toEqual(['stagecoach', 'bang'])
  await expect(owner.getByRole('log')).toContainText('Mei takes your BANG!')
  for (const step of ['0 play stagecoach', '0 end']) host.play(step)
  await expect(owner.getByRole('heading', { level: 1 })).toContainText('Tom')
  await expect(button(owner, /Open the log/)).toContainText('Mei takes your BANG!')
})

test('Several discards are marked and confirmed once', async ({ openHost, openPhone }) => {
  const position = five({ 0: { life: 1, hand: ['bang', 'missed', 'beer', 'duel'] } })
  const host = await openHost({ position, steps: ['0 end'] })
  const phone = await openPhone(host, { seat: 0 })
  for (const kind of ['bang', 'beer', 'beer', 'missed', 'duel']) await card(phone, kind).tap()
  await button(phone, 'Discard').tap()
  await expect.poll(() => kinds(host.view(0).me.hand)).toEqual(['beer'])
})

test('An ability that works at any time is used in another player’s turn', async ({ openHost, openPhone }) => {
  const healer = { character: 'sid-ketchum', life: 2, hand: ['bang', 'duel'] }
  const host = await openHost({ position: five({ 0: { hand: ['barrel'] }, 2: healer }) })
  const phone = await openPhone(host, { seat: 2 })
  for (const kind of ['sid-ketchum', 'bang']) await card(phone, kind).tap()
  host.play('0 play barrel')
  await expect(seat(phone, 0).getByRole('img', { name: /Barrel/ })).toBeVisible()
  await card(phone, 'duel').tap()
  await button(phone, 'Use').tap()
  await expect.poll(() => host.view().players[2]).toMatchObject({ life: 3, hand: 0 })
})

test('A laptop is played by keyboard alone', async ({ openHost, openPhone }) => {
  const position = five({ 0: { hand: ['duel', 'barrel', 'bang'] }, 1: { hand: ['bang'] } })
  const host = await openHost({ position })
  const laptop = await openPhone(host, { seat: 0, laptop: true })
  const press = async (...keys: string[]) => {
    await expect(laptop.locator('[data-asked]:not([data-busy])')).toBeVisible()
    for (const key of keys) await laptop.keyboard.press(key)
  }
  // A laptop's round table is loaded apart, and a seat's key does nothing until it is there.
  await expect(seat(laptop, 1)).toBeVisible()
  await press('3', 'Escape', '2', 'Enter')
  await expect.poll(() => kinds(host.view().players[0].inPlay)).toEqual(['barrel'])
  await press('ArrowRight', 'Space', 'a')
  await expect.poll(() => host.view().waiting).toEqual([1])
  host.play('1 play bang')
  await expect(button(laptop, /Take the hit/)).toBeVisible()
  await press('1')
  await expect(button(laptop, /End turn/)).toBeEnabled()
  expect(host.view().players[1].life).toBe(3)
  await laptop.keyboard.down('r')
  await expect(laptop.locator('[data-role-card]')).toContainText('Sheriff')
  await laptop.keyboard.up('r')
  await press('x')
  await expect.poll(() => host.view().turn).toBe(1)
})

test('The screen at rest is the same for every secret role, which shows only while held', async ({
  openHost,
  openPhone,
}) => {
  let first: Buffer | undefined
  const spoken = new Set<string>()
  for (const [role, name] of [
    ['outlaw', 'Outlaw'],
    ['deputy', 'Deputy'],
    ['renegade', 'Renegade'],
  ]) {
    const mine = { role, hand: ['bang/AS', 'jail/4H'] }
    const swapped = { [ROLES.indexOf(role)]: { role: 'outlaw' } }
    const host = await openHost({ position: five({ ...swapped, 1: mine }, { turn: 1 }) })
    const phone = await openPhone(host, { seat: 1, storage: NO_TIPS })
    const peek = button(phone, /My role/)
    await peek.hover()
    await phone.mouse.down()
    await expect(phone.locator('[data-role-card]')).toContainText(name)
    const held = await phone.screenshot({ animations: 'disabled' })
    await phone.mouse.move(0, 0)
    await phone.mouse.up()
    await expect(phone.locator('[data-role-card]')).toBeHidden()
    // Aiming at the Sheriff is where a warning by role would be most tempting.
    await card(phone, 'bang').tap()
    await expect(seat(phone, 0)).toContainText('Attack')
    const picture = await phone.screenshot({ animations: 'disabled' })
    first ??= picture
    expect(await differenceBetween(phone, first, picture)).toBeLessThan(REPAINT_NOISE)
    expect(await differenceBetween(phone, held, picture)).toBeGreaterThan(REPAINT_NOISE)
    spoken.add(await phone.locator('body').ariaSnapshot())
    const said = await everShown(phone, '.visually-hidden')
    await peek.press('Enter')
    await expect.poll(said).toContainEqual(expect.stringContaining(`Your role: ${name}.`))
  }
  expect(spoken.size).toBe(1)
})

test('A tip shows once, and tips can be switched off', async ({ openHost, openPhone }) => {
  const phone = await openPhone(await openHost({ position: five({ 0: { hand: ['bang'] } }) }), { seat: 0 })
  const tip = phone.getByRole('complementary', { name: 'Tip' })
  await expect(tip).toContainText('My role')
  await button(phone, 'Got it').tap()
  await phone.reload()
  await expect(tip).toContainText('Tap a bright card')
  await button(phone, 'No tips').tap()
  await expect(tip).toBeHidden()
})

test('The widest name is shortened, not shrunk past reading, at a full table on a small phone', async ({
  openHost,
  openPhone,
}) => {
  const host = await openHost({ names: LONG_NAMES, deal: 1, settings: { characters: 'random' } })
  const phone = await openPhone(host, {
    prepare: (page) => page.setViewportSize({ width: 320, height: 568 }),
    isHost: true,
  })
  const name = seat(phone, 2).locator('bdi')
  await expect(name).toHaveText(/^住在.*….*俠客$/)
  await expect
    .poll(() => name.evaluate((element) => parseFloat(getComputedStyle(element).fontSize)))
    .toBeGreaterThanOrEqual(13)
})

test('A hint marks its move, and is not offered once the host turns hints off', async ({ openHost, openPhone }) => {
  const host = await openHost({ position: five({ 1: { hand: ['missed', 'bang'] } }, { turn: 1 }) })
  const phone = await openPhone(host, { seat: 1 })
  await card(phone, 'missed').tap()
  await button(phone, 'Hint').tap()
  await expect(phone.locator('.hint-note')).toBeVisible()
  await card(phone, 'bang').getByRole('img', { name: 'Suggested' }).tap()
  await expect(seat(phone, 0).getByRole('img', { name: 'Suggested' })).toBeVisible()
  host.host.command({ type: 'settings', settings: { hints: false } })
  await expect(button(phone, 'Hint')).toBeHidden()
})
