import { Game, openEvents, parseState, seededRandom, viewFor, type SetUp } from '@shared/engine'
import type { House } from '@shared/engine/public'
import { replayText } from '@shared/evening'
import { RULE_BOOK } from '@shared/sets'
import { allowedCast, CHARACTERS, SET_IDS } from '@shared/sets/facts'
import { expect, test } from 'vitest'
import { readReplay } from '../../electron/host/evening/replay-file'
import { playGame } from '../../scripts/games/play-game'
import { invariantChecks } from '../../scripts/simulate/checks'

const SEEDS = Array.from({ length: 30 }, (_, seed) => seed)
const BASE = RULE_BOOK.charactersOf({ sets: [] })

const deal = (house: House | undefined, seed = 1, setUp: Partial<SetUp> = {}) =>
  Game.deal(RULE_BOOK, { players: 5, house, random: seededRandom(seed), ...setUp })
const offersIn = (game: Game) =>
  game.state.players.map((_, seat) => game.prompt(seat)?.actions.map(({ character }) => character) ?? [])

test('Three characters are offered, and fewer to everyone when they would not go round', () => {
  const sizes = (game: Game) => [...new Set(offersIn(game).map(({ length }) => length))]
  expect(sizes(deal({ offersThree: true }))).toEqual([3])
  expect(new Set(offersIn(deal({ offersThree: true })).flat()).size).toBe(15)
  expect(sizes(deal({ offersThree: true }, 1, { players: 6 }))).toEqual([2])

  const oneEach = deal({ banned: BASE.slice(8) }, 1, { players: 8 })
  expect(oneEach.state.players.map(({ character }) => character).sort()).toEqual(BASE.slice(0, 8).sort())
  expect(() => deal({ banned: BASE.slice(4) })).toThrow('4 characters are too few for 5 players')
})

test('A set lends its characters and no card, except those who need the set', () => {
  const house = { charactersFrom: ['gold-rush'], banned: BASE.slice(8) }
  const game = deal(house)
  expect(offersIn(game).flat().sort()).toEqual([...BASE.slice(0, 8), 'don-bell', 'madam-yto'].sort())
  expect([game.state.deck.length, game.state.zones]).toEqual([80, undefined])
})

test('The lobby counts the characters that the engine deals', () => {
  for (const set of SET_IDS) {
    const rules = { sets: ['base', set], house: { charactersFrom: SET_IDS, banned: BASE.slice(3, 6) } }
    expect(allowedCast(rules)).toEqual(RULE_BOOK.charactersOf(rules))
  }
  expect(RULE_BOOK.charactersOf({ sets: SET_IDS })).toEqual(Object.keys(CHARACTERS))
})

test('The chosen seat is Sheriff, and every other role can still be anywhere', () => {
  const tables = SEEDS.map((seed) => deal({ sheriff: { seat: 2, by: 'name' } }, seed).state.players.map((p) => p.role))
  for (const roles of tables) expect([...roles].sort()).toEqual(['deputy', 'outlaw', 'outlaw', 'renegade', 'sheriff'])
  const seen = [0, 1, 2, 3, 4].map((seat) => new Set(tables.map((roles) => roles[seat])))
  expect(seen.map(({ size }) => size)).toEqual([3, 3, 1, 3, 3])
  expect(seen[2]).toEqual(new Set(['sheriff']))
})

test('At a table of three the chosen seat begins', () => {
  const game = deal({ sheriff: { seat: 1, by: 'rotation' } }, 1, { players: 3, options: { characters: 'random' } })
  expect(game.state.turn.seat).toBe(1)
})

test('A life more or less changes the maximum and the first hand, and survives a save', () => {
  const options = { characters: 'random' } as const
  const lives = [1, -1, 0, 1, -1] as const
  const [plain, game] = [deal(undefined, 4, { options }), deal({ lives: [...lives] }, 4, { options })]
  const differences = (of: (player: Game['state']['players'][number]) => number) =>
    game.state.players.map((player, seat) => of(player) - of(plain.state.players[seat]))
  expect(differences(({ life }) => life)).toEqual(lives)
  expect(differences(({ maxLife }) => maxLife)).toEqual(lives)
  expect(differences(({ hand }) => hand.length)).toEqual(lives)
  const saved = parseState(RULE_BOOK, JSON.parse(JSON.stringify(game.state)))
  expect(viewFor(new Game(RULE_BOOK, saved), undefined).house).toEqual({ lives })
})

test.each([
  [
    'every set’s characters and no set’s cards',
    { sets: [], house: { charactersFrom: SET_IDS.slice(1), banned: BASE } },
  ],
  ['every set and no spare character', { sets: SET_IDS, house: { banned: Object.keys(CHARACTERS).slice(0, -8) } }],
])('Random games with %s end soundly, and nobody becomes a banned character', (_, rules) => {
  for (const seed of SEEDS.slice(0, 12)) {
    const players = 3 + (seed % 6)
    const house = { ...rules.house, lives: SEEDS.slice(0, players).map((seat) => ([-1, 0, 1] as const)[seat % 3]) }
    const checks = invariantChecks(seed)
    const { game } = playGame({ ...rules, house, players, seed, botFor: () => 'random', ...checks })
    const held = game.state.players.flatMap((player) => [player.character, player.borrowed, player.alsoBorrowed].flat())
    expect(game.state.winners?.length).toBeGreaterThan(0)
    expect(held.filter((id) => house.banned.includes(id))).toEqual([])
  }
})

test('Bots finish a game under house rules and a variant, and its replay keeps both', () => {
  const house: House = { offersThree: true, charactersFrom: SET_IDS.slice(1), banned: BASE, lives: [-1, -1, 1, 0] }
  const records = []
  const afterMove = (_, more) => records.push(...more)
  playGame({ players: 4, variants: ['shadows'], house, seed: 2, botFor: () => 'normal', afterMove })
  const players = ['Mei', 'Tom', 'Ada', 'Gus'].map((name) => ({ id: name, name }))
  const record = { id: 'a', startedAt: 0, endedAt: 1, players, watchers: [], guesses: [], events: openEvents(records) }
  const reading = readReplay(Buffer.from(replayText(record)))
  expect('record' in reading ? reading.record.events[0] : reading).toMatchObject({ house, variants: ['shadows'] })
})
