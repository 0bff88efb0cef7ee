import type { Page } from '@playwright/test'
import { boardAfter } from '../../../shared/engine/public'
import { SET_EVENTS } from '../../table/set-events'
import type { Screen } from '../support/gallery'
import { LONG_NAMES } from '../support/names'

const DODGE_CITY = ['base', 'dodge-city']

export const SEVEN = [
  { role: 'outlaw', character: 'el-gringo', dead: true },
  {
    role: 'deputy',
    character: 'calamity-janet',
    life: 3,
    hand: ['bang/QH', 'general-store', 'duel', 'indians', 'cat-balou', 'jail', 'beer'],
    inPlay: ['remington'],
  },
  { role: 'outlaw', character: 'suzy-lafayette', life: 2, hand: ['beer'], inPlay: ['jail'] },
  { role: 'sheriff', character: 'kit-carlson', life: 4, hand: ['bang', 'panic'], inPlay: ['winchester', 'mustang'] },
  { role: 'renegade', character: 'black-jack', life: 3, hand: ['bang', 'bang'], inPlay: ['dynamite'] },
  { role: 'outlaw', character: 'bart-cassidy', life: 2, hand: ['missed', 'bang', 'saloon'], inPlay: ['barrel'] },
  { role: 'deputy', character: 'rose-doolan', life: 1, hand: ['missed'], inPlay: ['schofield', 'barrel'] },
]

const EIGHT = [
  {
    role: 'sheriff',
    character: 'vera-custer',
    hand: ['general-store', 'indians/KD', 'brawl', 'beer'],
    inPlay: ['winchester', 'barrel', 'binocular', 'hideout', 'bible', 'canteen', 'howitzer'],
  },
  { role: 'outlaw', character: 'slab-the-killer', hand: ['bang'], inPlay: ['buffalo-rifle', 'ten-gallon-hat'] },
  { role: 'deputy', character: 'apache-kid', life: 1, inPlay: ['jail', 'dynamite', 'iron-plate'] },
  { role: 'renegade', character: 'belle-star', hand: ['dodge'], inPlay: ['rev-carabine'] },
  { role: 'outlaw', character: 'doc-holyday', inPlay: ['pony-express'] },
  { role: 'deputy', character: 'elena-fuente', hand: ['punch'], inPlay: ['volcanic', 'sombrero', 'knife', 'mustang'] },
  { role: 'renegade', character: 'tequila-joe', life: 2, inPlay: ['derringer', 'scope'] },
  { role: 'outlaw', character: 'jose-delgado', inPlay: ['conestoga'] },
]

const THREE = [
  { role: 'deputy', character: 'willy-the-kid', hand: ['duel', 'bang'] },
  { role: 'outlaw', character: 'lucky-duke', hand: ['bang', 'bang'], inPlay: ['barrel'] },
  { role: 'renegade', character: 'paul-regret', life: 1 },
]

const FIVE = [
  { role: 'sheriff', character: 'kit-carlson', hand: ['bang'] },
  { role: 'outlaw', character: 'jesse-jones', life: 1, hand: ['missed'] },
  { role: 'deputy', character: 'jourdonnais' },
  { role: 'renegade', character: 'sid-ketchum' },
  { role: 'outlaw', character: 'vulture-sam' },
]

const seven = { seats: SEVEN, turn: 1, deck: ['general-store/9C'] }
const eight = { seats: EIGHT, sets: DODGE_CITY, phase: 'start' }
const lastStand = EIGHT.map(({ role, character }, seat) =>
  seat < 2 ? { role, character, life: 1, hand: seat ? [] : ['bang'] } : { role, character, dead: role !== 'deputy' },
)

/** As wide as names can be, and alike but for one place. */
const WIDEST_NAMES = [
  ...['🐎', '🌵'].map((last) => '🤠'.repeat(15) + last),
  '👨‍👩‍👧'.repeat(16),
  ...['1', '2'].map((middle) => 'W'.repeat(8) + middle + 'W'.repeat(7)),
  `A ${'M'.repeat(14)}`,
  ...LONG_NAMES.slice(2, 4),
]

/** Adds events to the game that the host sends, as if a set had brought them. */
const withEvents = (events) => (page: Page) =>
  page.routeWebSocket('**/ws', (socket) =>
    socket.connectToServer().onMessage((text) => {
      const message = JSON.parse(String(text))
      const { game } = message
      if (game) Object.assign(game, { events: [...game.events, ...events], view: events.reduce(boardAfter, game.view) })
      socket.send(JSON.stringify(message))
    }),
  )

const screens: Omit<Screen, 'viewer'>[] = [
  { name: 'lobby', players: 7, bots: [5, 6], settings: { answerSeconds: 20 } },
  {
    name: 'lobby-without-network',
    async act({ page, t, host }) {
      Object.defineProperty(host.host.room.network, 'address', { value: undefined })
      host.host.room.commit()
      await page.getByText(t('room.invite.noNetworkHelp')).waitFor()
    },
  },
  {
    name: 'lobby-full',
    players: 8,
    names: LONG_NAMES,
    settings: {
      ...{ sets: DODGE_CITY, characters: 'random', sheriffPenalty: 'hand', jail: 'skip-to-discard' },
      ...{ turnSeconds: 90, answerSeconds: 20, hints: false },
    },
  },
  { name: 'picking', players: 8, deal: true, bots: [2, 5] },
  {
    name: 'shot',
    position: seven,
    steps: ['1 play bang at 5', '5 use barrel'],
    bots: [0, 4],
    away: [2],
    settings: { answerSeconds: 120 },
  },
  { name: 'duel-of-three', position: { seats: THREE }, steps: ['0 play duel at 1', '1 play bang'] },
  { name: 'lucky-duke', position: { seats: THREE }, steps: ['0 play bang at 1', '1 use barrel'] },
  { name: 'kit-carlson', position: { seats: FIVE.filter(({ role }) => role !== 'deputy'), phase: 'start' } },
  { name: 'dying', position: { seats: FIVE }, steps: ['0 play bang at 1', '1 pass'] },
  { name: 'store-of-eight', position: eight, names: LONG_NAMES, steps: ['0 copy 1', '0 play general-store'] },
  { name: 'indians', position: eight, names: LONG_NAMES, steps: ['0 copy 1', '0 play indians'], away: [1, 2] },
  {
    name: 'ability-shot',
    position: {
      seats: EIGHT.map((seat, at) => (at === 4 ? { ...seat, hand: ['beer', 'panic'], inPlay: ['remington'] } : seat)),
      sets: DODGE_CITY,
      turn: 4,
    },
    names: WIDEST_NAMES,
    async act({ page, t, host }) {
      host.move(4, { verb: 'ability', character: 'doc-holyday', pay: host.view(4).me.hand, target: 1 })
      await page.getByText(t('table.tag.dodge'), { exact: true }).waitFor()
    },
  },
  {
    name: 'set-of-eight',
    position: { seats: EIGHT, sets: DODGE_CITY },
    names: LONG_NAMES,
    prepare: withEvents(SET_EVENTS),
  },
  {
    name: 'paused',
    position: { seats: [...FIVE, { role: 'outlaw', character: 'pedro-ramirez' }] },
    async act({ page, t, host }) {
      host.host.command({ type: 'pause', on: true })
      host.host.command({ type: 'cover', person: host.host.room.state.seats[3].id, on: true })
      await page.getByRole('heading', { name: t('table.paused') }).waitFor()
    },
  },
  { name: 'ending', position: { seats: lastStand }, names: LONG_NAMES, steps: ['0 play bang at 1'] },
]

export default screens.map((screen) => ({ ...screen, viewer: 'table' })) satisfies Screen[]
