import { Game, parseState, rolesFor, secureRandom, seededRandom, viewFor } from '@shared/engine'
import { randomBelow } from '@shared/engine/random'
import { RULE_BOOK } from '@shared/sets'
import { describe, expect, test } from 'vitest'
import { gameAt, moveFor, playStep } from '../../scripts/scenario'

const deal = (setUp) => Game.deal(RULE_BOOK, { players: 5, random: seededRandom(1), ...setUp })
const ROLES = ['sheriff', 'outlaw', 'outlaw', 'renegade']
const table = (...seats) => gameAt({ seats: ROLES.map((role, seat) => ({ role, ...seats[seat] })) })
const actionFor = (game, seat, kind) => game.prompt(seat).actions.find(({ card }) => card?.startsWith(`${kind}/`))

describe('Set-up', () => {
  test.each([
    [3, [0, 1, 1, 1]],
    [4, [1, 0, 2, 1]],
    [5, [1, 1, 2, 1]],
    [6, [1, 1, 3, 1]],
    [7, [1, 2, 3, 1]],
    [8, [1, 2, 3, 2]],
  ])('%i players get %j Sheriffs, Deputies, Outlaws and Renegades', (players, counts) => {
    const dealt = deal({ players }).state.players
    const count = (wanted) => dealt.filter(({ role }) => role === wanted).length
    expect(['sheriff', 'deputy', 'outlaw', 'renegade'].map(count)).toEqual(counts)
  })

  test('A game of two has no roles, and no game has nine players', () => {
    expect(rolesFor(RULE_BOOK, 2)).toEqual([])
    expect(() => deal({ players: 9 })).toThrow('No game has 9 players')
  })

  test('Everyone picks from two characters at once, and no pick shows until the last', () => {
    const game = deal({ players: 8 })
    const offers = game.waiting.map((seat) => game.prompt(seat).actions.map(({ character }) => character))
    expect(new Set(offers.flat()).size).toBe(16)
    for (const seat of [3, 0, 7, 1, 2, 4, 5, 6]) {
      expect(viewFor(game, undefined).players.some(({ character }) => character)).toBe(false)
      expect(game.apply(seat, 0, { verb: 'character', character: offers[seat][1] })).toBeUndefined()
    }
    expect(game.state.players.map(({ character }) => character)).toEqual(offers.map(([, second]) => second))
  })

  test.each([
    [5, 'sheriff'],
    [3, 'deputy'],
  ])('With %i random characters all start full, with as many cards, and the %s begins', (players, first) => {
    const { state } = deal({ players, options: { characters: 'random' } })
    expect(state.players[state.turn.seat].role).toBe(first)
    for (const [seat, { role, character, life, maxLife, hand }] of state.players.entries()) {
      expect([life, maxLife]).toEqual(Array(2).fill(RULE_BOOK.character(character).life + Number(role === 'sheriff')))
      if (seat !== state.turn.seat) expect(hand).toHaveLength(life)
    }
  })
})

describe('Randomness', () => {
  test("A live game's numbers are the ChaCha20 stream of its key", () => {
    // The stream of the all-zero key and nonce begins 76 b8 e0 ad a0 f1, and its next block 9f 07 e7 be 55 51.
    const random = secureRandom('0'.repeat(64))
    expect([randomBelow(random, 2 ** 48), randomBelow(random, 2 ** 48)]).toEqual([0xf1a0ade0b876, 0x5155bee7079f])
    expect(() => secureRandom('1234')).toThrow('64 hex digits')
  })

  test('The Sheriff is as likely in any seat', () => {
    const seats = [0, 0, 0, 0]
    for (let seed = 0; seed < 2000; seed++) {
      seats[
        deal({ players: 4, random: seededRandom(seed) }).state.players.findIndex(({ role }) => role === 'sheriff')
      ]++
    }
    for (const times of seats) expect(Math.abs(times - 500)).toBeLessThan(70)
  })
})

describe('Moves', () => {
  test('A repeated move is stale, and an illegal one changes nothing', () => {
    const game = table({ hand: ['beer/6H', 'panic/JH'] }, { hand: ['duel/QD'] })
    const { promptId, move } = moveFor(game, '0 play beer')
    expect(game.apply(0, promptId, move)).toBeUndefined()
    game.takeEvents()
    const before = structuredClone(game.state)
    expect(game.apply(0, promptId, { verb: 'end' })).toBe('stale-prompt')
    expect(game.apply(1, 0, { verb: 'end' })).toBe('stale-prompt')
    expect(game.apply(9, 0, { verb: 'end' })).toBe('stale-prompt')
    const panic = { verb: 'play', card: 'panic/JH', target: 1, take: 'hand' }
    const wrongs = [{ take: 'duel/QD' }, { take: undefined }, { target: 2 }, { pay: [] }, { card: 'duel/QD' }]
    for (const wrong of wrongs) expect(game.apply(0, 1, { ...panic, ...wrong })).toBe('illegal-move')
    expect(game.apply(0, 1, { verb: 'pass' })).toBe('illegal-move')
    expect([game.state, game.takeEvents()]).toEqual([before, []])
  })

  test('One card cannot be paid twice', () => {
    const game = table({ character: 'sid-ketchum', life: 1, hand: ['duel/QD', 'scope'] })
    const move = { verb: 'ability', character: 'sid-ketchum', pay: ['duel/QD', 'duel/QD'] }
    expect(game.apply(0, 0, move)).toBe('illegal-move')
  })

  test("Sid Ketchum's healing does not make another player's move stale", () => {
    const game = table({ hand: ['bang'] }, { character: 'sid-ketchum', life: 1, hand: ['duel', 'duel'] })
    const { promptId, move } = moveFor(game, '0 play bang at 3')
    playStep(game, '1 use ability pay duel duel')
    expect(game.apply(0, promptId, move)).toBeUndefined()
  })

  test('Playing on in a clone leaves the original as it was', () => {
    const game = table({ hand: ['gatling', 'barrel'] }, { life: 1 })
    const before = structuredClone(game.state)
    const clone = game.clone()
    for (const step of ['0 play barrel', '0 play gatling', '0 end']) playStep(clone, step)
    expect(game.state).toEqual(before)
  })

  test('Those whom a Gatling has yet to reach see the very prompt that they will get', () => {
    const game = table({ hand: ['gatling'] }, { hand: ['duel'] }, { hand: ['missed'], inPlay: ['barrel'] })
    playStep(game, '0 play gatling')
    const upcoming = game.upcoming(2)
    expect([0, 1, 3].map((seat) => game.upcoming(seat))).toEqual([undefined, undefined, undefined])
    playStep(game, '1 pass')
    expect(upcoming).toEqual(game.prompt(2))
  })
})

describe('Prompts', () => {
  test('What cannot be played or aimed at says why, with its numbers', () => {
    const hand = ['bang', 'bang', 'panic', 'missed', 'jail', 'schofield']
    const game = table({ hand, inPlay: ['schofield'] }, {}, { inPlay: ['mustang'] })
    expect(actionFor(game, 0, 'bang').targets[1].blocked).toEqual({ code: 'out-of-reach', distance: 3, reach: 2 })
    expect(actionFor(game, 0, 'panic').targets.map(({ blocked }) => blocked)).toEqual([
      undefined,
      { code: 'no-cards' },
      { code: 'too-far', distance: 3, limit: 1 },
      { code: 'no-cards' },
    ])
    expect(actionFor(game, 0, 'missed').blocked).toEqual({ code: 'only-as-answer' })
    expect(actionFor(game, 0, 'jail').targets[0].blocked).toEqual({ code: 'sheriff' })
    expect(actionFor(game, 0, 'schofield').blocked).toEqual({ code: 'already-in-play', kind: 'schofield' })
    playStep(game, '0 play bang at 1')
    expect(actionFor(game, 0, 'bang').blocked).toEqual({ code: 'bang-limit', limit: 1 })
  })

  test('A plain mistake carries a warning', () => {
    const game = table({}, { hand: ['beer', 'jail', 'volcanic', 'winchester'], inPlay: ['remington'] })
    playStep(game, '0 end')
    const warnings = ['beer', 'volcanic', 'winchester'].map((kind) => actionFor(game, 1, kind).warning)
    expect(warnings).toEqual(['full-life', 'shorter-gun', undefined])
    expect(actionFor(game, 1, 'jail').targets[1]).toEqual({ seat: 1, warning: 'yourself' })
  })
})

describe('A stored state', () => {
  const stored = () => JSON.parse(JSON.stringify(table({ character: 'kit-carlson', hand: ['bang'] }).state))

  test('opens with fields that this version does not know', () => {
    expect(parseState(RULE_BOOK, { ...stored(), weather: 'fine' })).toEqual(stored())
  })

  test.each([
    ['a card is missing', (state) => state.deck.pop()],
    ['a card is there twice', (state) => state.discard.push(state.deck[0])],
    ['a character is unknown', (state) => (state.players[1].character = 'nobody')],
    ['a frame is unknown', (state) => state.stack.unshift({ type: 'nap', seat: 0 })],
    ['a frame lacks a field', (state) => state.stack.unshift({ type: 'shot', seat: 1 })],
    ['a frame has no such seat', (state) => state.stack.unshift({ type: 'turn-end', seat: 9 })],
    ['nothing is pending', (state) => (state.stack = [])],
    ['it is not a state', (state) => delete state.players],
  ])('is refused when %s', (_, damage) => {
    const state = stored()
    damage(state)
    expect(parseState(RULE_BOOK, state)).toBeUndefined()
  })
})
