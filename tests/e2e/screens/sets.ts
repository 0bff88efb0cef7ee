import type { Page } from '@playwright/test'
import type { Screen } from '../support/gallery'
import { card, seat } from '../support/player-screen'

const SETS = [
  'base',
  'dodge-city',
  'high-noon',
  'fistful',
  'wild-west-show',
  'bullet',
  'valley-of-shadows',
  'gold-rush',
]
/** Without the set that opens windows, and without the shop. */
const EVENTS = SETS.slice(0, 6)

const SIX = [
  { role: 'deputy', character: 'rose-doolan', life: 3, hand: ['beer/6H', 'missed/2S', 'bang/2D', 'panic/JH'] },
  { role: 'outlaw', character: 'suzy-lafayette', life: 2, hand: ['missed', 'bang'], inPlay: ['barrel'] },
  { role: 'sheriff', character: 'john-pain', hand: ['bang', 'beer'], inPlay: ['winchester'] },
  { role: 'outlaw', character: 'black-jack', life: 3, hand: ['bang', 'bang'] },
  { role: 'renegade', character: 'bart-cassidy', life: 2, hand: ['missed'] },
  { role: 'outlaw', character: 'el-gringo', hand: ['bang', 'indians'] },
]

function six(name: string, { seats = {}, position = {}, ...entry }): Screen {
  const table = { sets: EVENTS, seats: SIX.map((player, at) => ({ ...player, ...seats[at] })), ...position }
  return { name, viewer: 0, storage: { tips: false }, windowMs: 600_000, position: table, ...entry }
}

const atStart = (event: string, more = {}) => ({ position: { event, phase: 'start', ...more } })
const openShop = ({ page }: { page: Page }) => page.locator('[data-zone=shop]').tap()
const SHOP = { sets: SETS, shop: ['bottle', 'boots', 'gold-rush-card'], event: 'shootout', events: ['curse'] }
const TRADERS = { 0: { gold: 3 }, 2: { gold: 1, inPlay: ['horseshoe'] } }
const hit = (hand: string[]) => ({
  seats: { 0: { hand } },
  position: { sets: SETS, turn: 2 },
  steps: ['2 play bang at 1', '1 pass'],
})
const shadow = (role: string, turn: number) => ({
  seats: {
    0: { role, dead: true, life: undefined, hand: [] },
    4: { role: role === 'renegade' ? 'deputy' : 'renegade' },
  },
  position: { options: { shadows: true }, phase: 'start', turn },
})
const GAG = { position: { show: 'gag' } }

async function report({ host }) {
  const reporter = await host.connect({ seat: 3 })
  await reporter.send({ type: 'report', game: reporter.game.id, seat: 1 })
}

export default [
  six('window-holder', hit(['saved', 'beer'])),
  six('window-bystander', hit(['duel', 'beer'])),
  six('window-stopped', {
    ...hit(['saved', 'beer']),
    async act({ page }) {
      await page.locator('[data-tap=stop-clock]:visible').tap()
      await page.locator('[data-scene=option]').waitFor()
    },
  }),
  six('shop-turn', { seats: TRADERS, position: SHOP }),
  six('shop', { seats: TRADERS, position: SHOP, act: openShop }),
  six('sell', { seats: TRADERS, position: SHOP, act: ({ page }) => card(page, 'beer').tap() }),
  six('turned-up', {
    seats: { 0: { character: 'josh-mccloud', gold: 2 } },
    position: { ...SHOP, shopDeck: ['pardner'] },
    steps: ['0 use ability'],
  }),
  six('suit', atStart('handcuffs')),
  six('one-suit-only', {
    ...atStart('handcuffs'),
    steps: ['0 choose hearts'],
    act: ({ page }) => card(page, 'bang/2D').tap(),
  }),
  six('colour', atStart('peyote')),
  six('new-character', atStart('new-identity', { nextCharacters: ['slab-the-killer'] })),
  six('borrowed-pair', {
    seats: { 0: { character: 'greygory-deck' } },
    position: { phase: 'start', nextCharacters: ['slab-the-killer', 'kit-carlson'] },
  }),
  six('swap-cards', { ...atStart('ranch'), act: ({ page }) => card(page, 'beer/6H').tap() }),
  six('give-life', atStart('blood-brothers')),
  six('give-card', { seats: { 0: { character: 'claus-the-saint' } }, position: { phase: 'start' } }),
  six('lose-card-in-play', {
    seats: { 0: { inPlay: ['mustang', 'schofield'] }, 1: { inPlay: [] } },
    position: { events: ['the-daltons'], phase: 'start', turn: 2 },
  }),
  six('duty', {
    ...atStart('law-of-the-west', { deck: ['duel', 'gatling'] }),
    act: ({ page }) => page.locator('[aria-keyshortcuts=X]').tap(),
  }),
  six('changed-suits', { position: { event: 'curse' } }),
  six('event-move', { position: { event: 'ricochet' }, act: ({ page }) => card(page, 'ricochet').tap() }),
  six('name-a-card', {
    position: { show: 'dorothy-rage' },
    async act({ page }) {
      await card(page, 'dorothy-rage').tap()
      await seat(page, 1).tap()
      await page.locator('[data-scene=naming] [data-card=beer]').tap()
    },
  }),
  six('demand', {
    seats: { 0: { hand: ['escape', 'beer', 'duel'] }, 5: { hand: ['bandidos'] } },
    position: { sets: SETS, turn: 5 },
    steps: ['5 play bandidos'],
  }),
  six('raise-a-ghost', {
    seats: { 0: { hand: ['ghost'] }, 3: { dead: true, life: undefined, hand: [] } },
    position: { sets: SETS },
    act: ({ page }) => card(page, 'ghost').tap(),
  }),
  six('shadow-turn', shadow('renegade', 0)),
  six('shadow-between-turns', shadow('deputy', 2)),
  six('report', { ...GAG, act: ({ page }) => seat(page, 1).tap() }),
  six('vote', { ...GAG, act: report }),
  six('vote-on-tv', { ...GAG, viewer: 'table', act: report }),
] satisfies Screen[]
