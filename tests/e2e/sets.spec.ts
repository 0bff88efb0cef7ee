import { SET_IDS, VARIANT_IDS } from '../../shared/sets/facts'
import { NAMES } from '../support/host'
import { autoplay } from './support/autoplay'
import { expect, test } from './support/fixtures'
import { seat } from './support/player-screen'

const ROLES = ['sheriff', 'outlaw', 'outlaw', 'renegade']
const four = (seats: Record<number, object>, rest = {}) => ({
  seats: ROLES.map((role, at) => ({ role, ...seats[at] })),
  sets: SET_IDS,
  ...rest,
})
const storage = { tips: false }

test('A game of eight with every set and variant is played on a small phone, beside a TV', async ({
  openHost,
  openPhone,
  openTable,
}) => {
  test.slow()
  const settings = { sets: SET_IDS, variants: VARIANT_IDS }
  const host = await openHost({ names: NAMES, deal: 7, bots: [1, 2, 3, 4, 5, 6, 7], settings, windowMs: 20 })
  const [phone, tv] = [await openPhone(host, { seat: 0 }), await openTable(host)]
  await phone.setViewportSize({ width: 360, height: 640 })
  await tv.setViewportSize({ width: 1280, height: 720 })
  await autoplay(phone)
  const { winners, variants } = host.view()
  expect([variants, [...host.host.room.notices]]).toEqual([VARIANT_IDS, []])
  await expect(phone.getByRole('heading', { level: 1 })).toHaveText(winners.includes(0) ? 'You win!' : 'You lose')
  await expect(phone.getByText('Winner', { exact: true })).toHaveCount(winners.length)
})

test('A window looks the same on every phone, and its holder saves a life in two taps', async ({
  openHost,
  openPhone,
}) => {
  const position = four({ 0: { hand: ['bang'] }, 2: { hand: ['saved'] }, 3: { hand: ['beer'] } })
  const host = await openHost({ position, windowMs: 600_000 })
  const prepare = (page) =>
    page.addInitScript(() => (navigator.vibrate = () => !!(document.body.dataset.buzzed = 'yes')))
  const [holder, other] = await Promise.all([2, 3].map((at) => openPhone(host, { seat: at, storage, prepare })))
  // A phone can buzz only once it has been touched.
  await holder.getByRole('heading', { level: 1 }).tap()
  host.play('0 play bang at 1')

  const bars = [holder, other].map((phone) => phone.getByRole('button', { name: /One moment/ }))
  await expect(bars[0]).toContainText('Saved!')
  await expect(bars[1]).not.toContainText('Saved!')
  expect(await bars[0].boundingBox()).toEqual(await bars[1].boundingBox())
  for (const phone of [holder, other]) {
    await expect(phone.locator('[data-asked], [data-tap=card], body[data-buzzed]')).toHaveCount(0)
  }

  // Reading about someone does not cost the holder their chance.
  await seat(holder, 0).tap()
  await holder
    .getByRole('dialog')
    .getByRole('button', { name: /One moment/ })
    .tap()
  await expect(other.getByRole('button', { name: /stopped the clock/ })).toBeVisible()
  await holder.getByRole('button', { name: /Play Saved!/ }).tap()
  await expect.poll(() => host.view().question.kind).toBe('play')
  expect(host.view().players[1].life).toBe(4)
})

test('A question hides neither the events on a phone nor the shop on the TV', async ({
  openHost,
  openPhone,
  openTable,
}) => {
  const table = { shop: ['boots', 'pickaxe', 'rhum'], event: 'shootout', events: ['curse'] }
  const position = four({ 0: { character: 'pretty-luzena', hand: ['bang'] }, 1: { hand: ['missed'] } }, table)
  const host = await openHost({ position })
  const [phone, tv] = [await openPhone(host, { seat: 1, storage }), await openTable(host)]
  await expect(tv.getByRole('region', { name: 'Shop' })).toContainText('Pickaxe')
  host.play('0 play bang at 1')
  await expect(phone.locator('[data-scene=response] [data-rule]')).toHaveText(/Shootout.*Curse/)
  await expect(tv.getByRole('region', { name: 'Shop' }).getByRole('img', { name: '3 nuggets' })).toHaveCount(1)
})

test('Buying takes two taps, and a report is carried from another phone', async ({ openHost, openPhone }) => {
  const position = four({ 0: { gold: 3 } }, { shop: ['boots', 'pickaxe', 'rhum'], show: 'gag' })
  const host = await openHost({ position, windowMs: 20 })
  const [buyer, witness] = await Promise.all([0, 2].map((at) => openPhone(host, { seat: at, storage })))
  await buyer.locator('[data-zone=shop]').tap()
  await expect(buyer.getByRole('dialog')).toContainText('1 nugget short')
  await buyer.getByRole('button', { name: 'Buy Boots' }).tap()
  await expect.poll(() => host.view().players[0].inPlay).toEqual(['boots/-'])

  await seat(witness, 1).tap()
  await witness.getByRole('button', { name: 'Report Tom' }).tap()
  await buyer.getByRole('button', { name: 'It’s true' }).tap()
  await expect.poll(() => host.view().players[1].life).toBe(3)
})
