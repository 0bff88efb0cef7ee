import { openEvents } from '@shared/engine'
import { NIGHT_GAP_MS, recapOf, scoresAfter, tonight } from '@shared/evening'
import { SET_IDS } from '@shared/sets/facts'
import { expect, test } from 'vitest'
import { gameAt, playStep } from '../../scripts/scenario'
import { recordedGame } from './games'

const ROLES = ['sheriff', 'deputy', 'outlaw', 'outlaw', 'renegade']

/** The recap of a few real moves at five seats. Everyone holds a card, since an empty hand is not asked to answer. */
function recapAfter({ seats, guesses = [], ...position }, ...steps) {
  const game = gameAt({ seats: ROLES.map((role, seat) => ({ role, hand: ['missed'], ...seats[seat] })), ...position })
  for (const step of steps) playStep(game, step)
  const events = [...openEvents(game.takeEvents()), { type: 'over', winners: [0, 1], roles: ROLES }]
  return recapOf({ players: ROLES.map((_, seat) => ({ id: `p${seat}`, name: '' })), watchers: [], guesses, events })
}

const GUNSLINGER = { hand: ['bang', 'bang', 'bang'], inPlay: ['volcanic'] }

test('A game in which nothing happened has no awards and no feuds', () => {
  expect(recapAfter({ seats: [] }, '0 end')).toMatchObject({ awards: [], feuds: [], readers: [] })
})

test('A Sheriff who hits his Deputy earns friendly fire, and one who hits a Renegade or misses does not', () => {
  const seats = [GUNSLINGER, { hand: ['missed', 'missed'] }]
  const dodged = ['0 play bang at 4', '4 pass', '0 play bang at 1', '1 play missed']
  expect(recapAfter({ seats }, ...dodged).awards).toEqual([])
  const { awards, feuds } = recapAfter({ seats }, ...dodged, '0 play bang at 1', '1 pass')
  expect(awards).toEqual([{ kind: 'friendlyFire', seat: 0, count: 1 }])
  expect(feuds).toEqual([
    { by: 0, target: 1, shots: 2, hits: 1 },
    { by: 0, target: 4, shots: 1, hits: 1 },
  ])
})

test('An attack on everyone is not an aimed shot, even straight after one', () => {
  const steps = ['0 play bang at 1', '1 pass', '0 play gatling', '1 pass', '2 pass', '3 pass', '4 pass']
  expect(recapAfter({ seats: [{ hand: ['bang', 'gatling'] }] }, ...steps).feuds).toEqual([
    { by: 0, target: 1, shots: 1, hits: 1 },
  ])
})

test('Both shots of a card with two targets are aimed, and so is a shot that was bought', () => {
  const seats = [{ hand: ['fanning'], gold: 2 }]
  const steps = ['0 play fanning at 1 and 2', '1 pass', '2 pass', '0 buy bottle as bang at 4', '4 pass']
  const { feuds } = recapAfter({ seats, sets: SET_IDS, shop: ['bottle'] }, ...steps)
  expect(feuds.map(({ target }) => target).sort()).toEqual([1, 2, 4])
})

test('The luckiest Barrel counts the hearts that stopped shots, and not an escape from Jail', () => {
  const seats = [GUNSLINGER, { inPlay: ['jail'] }, {}, {}, { inPlay: ['barrel'] }]
  const shot = ['0 play bang at 4', '4 use barrel']
  const deck = ['beer/6H', 'missed/2S', 'beer/7H', 'beer/8H']
  const { awards } = recapAfter({ seats, deck }, ...shot, ...shot, '4 pass', ...shot, '0 end')
  expect(awards).toEqual([{ kind: 'barrel', seat: 4, count: 2 }])
})

test('The best bluff fooled the most guessers, or without guesses played the Deputy', () => {
  const position = { seats: [{}, {}, {}, {}, GUNSLINGER], turn: 4 }
  const steps = ['4 play bang at 3', '3 pass', '4 play bang at 3', '3 pass']
  expect(recapAfter(position, ...steps).awards).toEqual([{ kind: 'disguise', seat: 4, count: 2 }])
  expect(recapAfter(position, '4 play bang at 0', '0 pass', ...steps).awards).toEqual([])
  const guesses = [
    ['p0', 4],
    ['p0', 2],
    ['p3', 2],
  ].map(([by, seat]) => ({ by, seat, role: 'deputy', at: 8 }))
  expect(recapAfter({ ...position, guesses }, ...steps).awards).toEqual([{ kind: 'bluff', seat: 2, count: 2 }])
})

test('A Beer at the last moment is nine lives, and the fall after it is marked with its turn and its cause', () => {
  const seats = [GUNSLINGER, {}, {}, {}, { life: 1, hand: ['beer', 'missed'] }]
  const shot = ['0 play bang at 4', '4 pass']
  const { awards, parts } = recapAfter({ seats }, ...shot, '4 play beer', ...shot, '4 pass')
  expect(awards).toEqual([{ kind: 'nineLives', seat: 4, count: 1 }])
  expect(parts[4]).toMatchObject({ lives: [1, 0], fall: { turn: 1, by: 0, source: 'bang' } })
})

test.each([3, 4, 5, 6, 7, 8])('At %i seats, every life line runs from full life to how the game ended', (players) => {
  const record = recordedGame({ players, seed: players, sets: SET_IDS })
  const { parts, timeline } = recapOf(record)
  for (const { lives, falls, seat } of parts) {
    const { life } = record.events.find((event) => event.type === 'character' && event.seat === seat)
    expect([lives.length, lives[0]]).toEqual([timeline.turns.length + 1, life])
    // A player can come back, and so can drop to nothing more than once.
    const drops = lives.flatMap((left, turn) => (left === 0 && lives[turn - 1] > 0 ? turn : []))
    expect(falls.map(({ turn }) => turn)).toEqual(expect.arrayContaining(drops))
    expect(lives.at(-1)).toBe(timeline.board.players[seat].life)
  }
})

const part = (id, name, role, won) => ({ id, name, role, won })

test('The scoreboard adds up wins by role and points, through a new name and through leaving and coming back', () => {
  const first = {
    parts: [part('p1', 'Mei', 'sheriff', true), part('p2', 'Tom', 'outlaw', false)],
    predictors: [],
    readers: [{ id: 'p2', seat: 1, points: 90 }],
  }
  const second = {
    parts: [part('p1', 'May', 'outlaw', true), part('p9', 'Tom', 'outlaw', true)],
    predictors: [],
    readers: [
      { id: 'p9', seat: 1, points: 10 },
      { id: 'p5', name: 'Fan', points: 40 },
    ],
  }
  expect(scoresAfter(scoresAfter(undefined, first, 0), second, 1000)).toEqual({
    games: 2,
    endedAt: 1000,
    standings: [
      { id: 'p1', name: 'May', games: 2, wins: { sheriff: 1, outlaw: 1 }, points: 0 },
      { id: 'p9', name: 'Tom', games: 2, wins: { outlaw: 1 }, points: 100 },
      { id: 'p5', name: 'Fan', games: 0, wins: {}, points: 40 },
    ],
  })
})

test('A table that is resumed another day starts a new night', () => {
  const game = { parts: [part('p1', 'Mei', 'sheriff', true)], readers: [], predictors: [] }
  const scores = scoresAfter(undefined, game, 0)
  expect([tonight(scores, NIGHT_GAP_MS - 1), tonight(scores, NIGHT_GAP_MS)]).toEqual([scores, undefined])
  expect(scoresAfter(scores, game, NIGHT_GAP_MS)).toMatchObject({ games: 1, standings: [{ wins: { sheriff: 1 } }] })
})
