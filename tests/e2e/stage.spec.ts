import type { Page } from '@playwright/test'
import { autoplay } from './support/autoplay'
import { everShown } from './support/ever-shown'
import { expect, test } from './support/fixtures'
import { holdStageAt } from './support/hold-stage'
import { crowded, seven } from './support/phone-screens'
import { card, seat } from './support/player-screen'
import { press } from './support/room'

const storage = { tips: false }
const positionOf = (changes = {}) => seven('', changes).position
const stage = (page: Page) => page.locator('[data-stage]')
const middleOf = async (page: Page, number: number) => {
  const { x, y, width, height } = await seat(page, number).boundingBox()
  return { x: x + width / 2, y: y + height / 2 }
}

test('A phone stages another player’s card, shot, check and hit @screens', async ({ openHost, openPhone }) => {
  const seats = { 4: { character: 'sid-ketchum', inPlay: ['barrel'] }, 5: { inPlay: [] } }
  const host = await openHost({ position: positionOf({ seats, position: { turn: 2, deck: ['panic/8D'] } }) })
  const phone = await openPhone(host, { seat: 0, storage, motion: true })
  await stage(phone).waitFor({ state: 'attached' })
  host.play('2 play bang at 4')
  await expect(stage(phone).locator('[aria-label^="BANG!"]')).toBeVisible()
  await expect(phone.locator('[data-aim="2>4"]')).toBeAttached()
  await expect(phone.getByRole('heading', { level: 1 })).toHaveText('Priya shoots Lena')
  await expect(seat(phone, 4)).toContainText('Under attack!')

  const drawn = await everShown(phone, '.verdict, .burst')
  host.play('4 use barrel')
  await expect.poll(drawn).toEqual(['No luck!'])
  host.play('4 pass')
  await expect.poll(drawn).toEqual(['No luck!', '−1'])
  await expect(seat(phone, 4).getByRole('img', { name: /1 of 4/ })).toBeVisible()
})

for (const laptop of [false, true]) {
  test(`A ${laptop ? 'laptop' : 'phone'} asks its player at once, however far behind the stage is @screens`, async ({
    openHost,
    openPhone,
  }) => {
    const host = await openHost({
      position: positionOf({ seats: { 6: { hand: ['beer', 'bang'] } }, position: { turn: 6 } }),
    })
    const page = await openPhone(host, { seat: 0, storage, laptop })
    await stage(page).waitFor({ state: 'attached' })
    await holdStageAt(page, '[data-staging]')
    host.play('6 play beer')
    await expect(stage(page)).toHaveAttribute('data-staging', 'play')
    await expect(seat(page, 6).getByRole('img', { name: /1 of 3/ })).toBeVisible()
    host.play('6 play bang at 0')
    await expect(page.locator('[data-asked="shot"]')).toBeVisible()
    await page.getByRole('button', { name: 'See table' }).click()
    await expect(stage(page)).toHaveAttribute('data-staging', 'play')
    await expect(seat(page, 6).getByRole('img', { name: /2 of 3/ })).toBeVisible()
  })
}

test('A laptop turns the table to its player, and shows keys once one is pressed @screens', async ({
  openHost,
  openPhone,
}) => {
  const host = await openHost({ position: positionOf({ position: { turn: 2 } }) })
  const laptop = await openPhone(host, { seat: 2, storage, laptop: true })
  const [left, far, right] = [await middleOf(laptop, 3), await middleOf(laptop, 5), await middleOf(laptop, 1)]
  expect(left.x).toBeLessThan(far.x)
  expect(right.x).toBeGreaterThan(far.x)
  expect(far.y).toBeLessThan(Math.min(left.y, right.y))

  const cap = () => card(laptop, 'bang').evaluate((button) => getComputedStyle(button, '::after').content)
  await card(laptop, 'bang').click()
  await seat(laptop, 4).hover()
  await expect(laptop.getByText('If it hits')).toContainText('1 life')
  expect(await cap()).toBe('none')
  await laptop.keyboard.press('b')
  await expect.poll(() => host.view().waiting).toEqual([4])
  await expect
    .poll(() => card(laptop, 'beer').evaluate((button) => getComputedStyle(button, '::after').content))
    .toContain('1')
})

test('The host’s device sounds until a TV connects, and anyone can switch sounds on @screens', async ({
  openHost,
  openPhone,
  openTable,
}) => {
  const hand = ['barrel', 'mustang', 'scope']
  const host = await openHost({
    position: positionOf({ seats: { 0: { hand }, 2: { inPlay: [] }, 5: { inPlay: [] } } }),
  })
  const prepare = (page: Page) =>
    page.addInitScript(() => {
      window.sounds = 0
      const { start } = AudioScheduledSourceNode.prototype
      AudioScheduledSourceNode.prototype.start = function (...when) {
        window.sounds++
        start.apply(this, when)
      }
    })
  const options = { storage, prepare }
  const devices = [
    await openPhone(host, { seat: 1, isHost: true, ...options }),
    await openPhone(host, { seat: 2, ...options }),
  ]
  const switchOf = (page: Page) => page.getByRole('switch', { name: 'Game sounds on this device' })
  for (const device of devices) await press(device, 'room.menu.title')

  async function whoSounds(kind: string) {
    for (const device of devices) await device.evaluate(() => (window.sounds = 0))
    host.play(`0 play ${kind}`)
    for (const device of devices)
      await seat(device, 0).locator(`[aria-label="${kind}" i]`).waitFor({ state: 'attached' })
    return Promise.all(devices.map((device) => device.evaluate(() => window.sounds > 0)))
  }
  expect(await whoSounds('barrel')).toEqual([true, false])

  const tv = await openTable(host)
  await expect(switchOf(devices[0])).not.toBeChecked()
  await switchOf(devices[1]).click()
  expect(await whoSounds('mustang')).toEqual([false, true])
  await tv.close()
  await expect(switchOf(devices[0])).toBeChecked()
})

test('Seven cards fit a phone, twelve keep their size, and seats show all that they hold @screens', async ({
  openHost,
  openPhone,
}) => {
  const hand = ['bang', 'missed', 'beer', 'stagecoach', 'general-store', 'cat-balou', 'duel']
  const seats = { 2: { hand, inPlay: [] } }
  const host = await openHost({ position: crowded('', { seats }).position })
  const [ofSeven, ofTwelve] = [await openPhone(host, { seat: 2, storage }), await openPhone(host, { seat: 0, storage })]
  const leastTitle = (page: Page) =>
    page
      .locator('[data-card] g.text')
      .evaluateAll((titles: SVGGElement[]) =>
        Math.min(...titles.map((title) => Number(title.getAttribute('font-size')) * title.getScreenCTM().d)),
      )
  for (const size of [
    { width: 390, height: 664 },
    { width: 360, height: 640 },
    { width: 320, height: 568 },
  ]) {
    for (const phone of [ofSeven, ofTwelve]) {
      await phone.setViewportSize(size)
      await expect.poll(() => leastTitle(phone)).toBeGreaterThanOrEqual(13)
    }
    for (const kind of hand) await expect(card(ofSeven, kind)).toBeInViewport({ ratio: 0.99 })
    await expect(seat(ofSeven, 1)).toContainText('Elena Fuente')
    for (const name of [/Winchester/, 'Barrel', 'Scope', 'Iron Plate', 'Bible']) {
      await expect(seat(ofSeven, 1).getByRole('img', { name })).toBeInViewport({ ratio: 0.99 })
    }
  }
})

test('A phone shows the event in force and the next, turns them over, and tells their rules @screens', async ({
  openHost,
  openPhone,
}) => {
  const events = { event: 'shootout', events: ['ghost-town', 'thirst', 'high-noon-event'] }
  const position = { sets: ['base', 'high-noon', 'gold-rush'], turn: 1, ...events }
  const host = await openHost({ position: positionOf({ seats: { 3: { gold: 4 } }, position }) })
  const phone = await openPhone(host, { seat: 0, storage })
  const strip = phone.locator('[data-rule]')
  await expect(strip).toHaveText(/Shootout.*Ghost Town/)
  await expect(seat(phone, 3).getByRole('img', { name: '4 nuggets' })).toBeVisible()
  await holdStageAt(phone, '[data-reveal]')
  host.play('1 end')
  await expect(phone.locator('[data-reveal] [aria-label^="Ghost Town"]')).toBeVisible()
  await expect(strip).toHaveText(/Ghost Town.*Thirst/)
  await strip.tap()
  await expect(phone.getByRole('dialog')).toContainText(/In force.*Ghost Town.*Next.*Thirst/s)
})

test('Seats that swap change places, and a ghost says whose side it is on @screens', async ({
  openHost,
  openPhone,
}) => {
  const sets = ['base', 'high-noon', 'wild-west-show']
  const position = { sets, event: 'ghost-town', show: 'lady-rose-of-texas', turn: 3, phase: 'start' }
  const host = await openHost({
    position: positionOf({ seats: { 3: { dead: true, life: 0, hand: [], inPlay: [] } }, position }),
  })
  const phone = await openPhone(host, { seat: 0, storage })
  await expect(seat(phone, 3)).toContainText('Ghost: Outlaw')
  const before = await middleOf(phone, 2)
  host.play('3 use show')
  await expect.poll(() => middleOf(phone, 3)).toEqual(before)
})

test('A whole game is played on a laptop alone @screens', async ({ openHost, openPhone }) => {
  test.slow()
  const host = await openHost({ names: ['Mei', 'Tom', 'Priya', 'Omar'], deal: 7, bots: [1, 2, 3] })
  const laptop = await openPhone(host, { seat: 0, laptop: true })
  await autoplay(laptop)
  await expect(laptop.getByText('Winner', { exact: true })).toHaveCount(host.view().winners.length)
})
