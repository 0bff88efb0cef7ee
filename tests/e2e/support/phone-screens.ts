import type { Page } from '@playwright/test'
import type { Screen } from './gallery'
import { LONG_NAMES } from './names'
import { card, seat } from './player-screen'

// The tables that the gallery's entries for a player's screen start from.

export const DODGE_CITY = ['base', 'dodge-city']

/** Seven seats in mid-game. The viewer is seat 0, unless an entry says otherwise. */
const SEVEN = [
  {
    role: 'deputy',
    character: 'calamity-janet',
    life: 3,
    hand: ['beer', 'missed', 'bang', 'panic', 'barrel', 'duel'],
    inPlay: ['schofield'],
  },
  { role: 'outlaw', character: 'suzy-lafayette', life: 2, hand: ['missed'], inPlay: ['jail'] },
  { role: 'sheriff', character: 'kit-carlson', life: 4, hand: ['bang', 'beer'], inPlay: ['winchester', 'mustang'] },
  { role: 'outlaw', character: 'black-jack', life: 3, hand: ['bang', 'bang'], inPlay: ['dynamite'] },
  { role: 'renegade', character: 'bart-cassidy', life: 2, hand: ['missed', 'missed', 'bang'] },
  { role: 'deputy', character: 'rose-doolan', hand: ['bang', 'gatling', 'cat-balou'], inPlay: ['remington', 'barrel'] },
  { role: 'outlaw', character: 'el-gringo', life: 1, hand: ['bang', 'indians'] },
]

const CROWDED = [
  {
    role: 'sheriff',
    character: 'doc-holyday',
    life: 3,
    hand: [
      ...['bang', 'missed', 'beer', 'springfield', 'rag-time', 'general-store'],
      ...['wells-fargo', 'ten-gallon-hat', 'rev-carabine', 'cat-balou', 'brawl', 'dodge'],
    ],
    inPlay: ['schofield', 'barrel', 'pony-express', 'sombrero', 'buffalo-rifle'],
  },
  {
    role: 'outlaw',
    character: 'elena-fuente',
    hand: ['bang', 'missed', 'beer', 'panic', 'saloon'],
    inPlay: ['winchester', 'barrel', 'scope', 'iron-plate', 'bible'],
  },
  { role: 'deputy', character: 'apache-kid', hand: ['bang'], inPlay: ['mustang', 'hideout', 'jail', 'dynamite'] },
  { role: 'renegade', character: 'vera-custer', life: 1, hand: ['bang'] },
  { role: 'outlaw', character: 'molly-stark', dead: true },
  { role: 'renegade', character: 'sean-mallory', hand: Array(10).fill('bang'), inPlay: ['volcanic'] },
  { role: 'deputy', character: 'jose-delgado', life: 2, inPlay: ['canteen', 'derringer'] },
  {
    role: 'outlaw',
    character: 'belle-star',
    hand: ['missed'],
    inPlay: ['remington', 'mustang', 'binocular', 'knife', 'howitzer', 'can-can', 'conestoga'],
  },
]

const changed = (seats, changes) => seats.map((player, at) => ({ ...player, ...changes[at] }))

export const screen = (name: string, entry: Partial<Screen>): Screen => ({
  name,
  viewer: 0,
  storage: { tips: false },
  ...entry,
})
export const seven = (name: string, { seats = {}, position = {}, ...entry }) =>
  screen(name, { position: { seats: changed(SEVEN, seats), discard: ['stagecoach'], ...position }, ...entry })
export const crowded = (name: string, { seats = {}, position = {}, ...entry }) =>
  screen(name, {
    position: { seats: changed(CROWDED, seats), sets: DODGE_CITY, ...position },
    names: LONG_NAMES,
    settings: { turnSeconds: 90, answerSeconds: 60 },
    ...entry,
  })

export const tapping =
  (...targets: (string | number)[]) =>
  async ({ page }: { page: Page }) => {
    for (const target of targets) await (typeof target === 'number' ? seat(page, target) : card(page, target)).click()
  }
