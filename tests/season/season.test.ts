import { digestOf, mergesAfter, seasonCsv, seasonOf, type Digest, type SeatDigest } from '@shared/season'
import { expect, test } from 'vitest'
import { recapOf } from '../../shared/evening'
import { recordedGame } from '../evening/games'

const ROLES = ['sheriff', 'outlaw', 'outlaw', 'renegade'] as const
let clock = 0

/** A game that the first of these wins as the Sheriff. Bots take the seats that are left. */
function game(people: (string | Partial<SeatDigest>)[], readers: Digest['readers'] = []): Digest {
  const seats = ROLES.map((role, seat) => {
    const person = people[seat] ?? { name: 'Dusty', bot: true }
    return { name: '', role, won: seat === 0, foes: [], ...(typeof person === 'string' ? { name: person } : person) }
  })
  return { startedAt: clock++, seats, readers }
}

const personIn = (games: Digest[], name: string, merges = []) =>
  seasonOf(games, merges).people.find((person) => person.name === name)

test('A digest agrees with the recap of a real game', () => {
  const record = recordedGame({ players: 7, seed: 4, guessers: 7 })
  const [{ seats, readers }, recap] = [digestOf(record), recapOf(record)]
  expect(seats).toMatchObject(recap.parts.map(({ name, role, character, won }) => ({ name, role, character, won })))
  const killers = seats.map(({ foes }) => foes.find(({ kills }) => kills)?.seat)
  expect(killers).toEqual(recap.parts.map(({ fall }) => fall?.by))
  expect(killers.some((seat) => seat !== undefined)).toBe(true)
  expect(readers.map(({ points }) => points)).toEqual(recap.readers.map(({ points }) => points))
})

test('Games and wins are counted by role and character, under the latest spelling, and never for a bot', () => {
  const [duke, willy] = [{ character: 'lucky-duke' }, { character: 'willy-the-kid' }]
  const games = [
    game([{ name: 'mei', ...willy }, 'Tom']),
    game(['Tom', { name: 'ＭＥＩ', ...duke }]),
    game([{ name: 'Mei', ...duke }, 'Ada']),
  ]
  const { people } = seasonOf(games.reverse(), [])
  expect(people.map(({ name }) => name)).toEqual(['Mei', 'Tom', 'Ada'])
  expect(people[0]).toMatchObject({
    games: 3,
    wins: 2,
    roles: { sheriff: { games: 2, wins: 2 }, outlaw: { games: 1, wins: 0 }, deputy: { games: 0, wins: 0 } },
    characters: [
      { ...duke, games: 2, wins: 1 },
      { ...willy, games: 1, wins: 1 },
    ],
  })
})

test('The nemesis is the person with the most kills, and then the most hits', () => {
  const mei = (...foes: number[][]) => ({
    name: 'Mei',
    foes: foes.map(([seat, hits, kills]) => ({ seat, hits, kills })),
  })
  const games = [
    game([mei([1, 9, 0], [2, 1, 1], [3, 9, 9]), 'Tom', 'Ada']),
    game([mei([1, 2, 0], [2, 2, 1]), 'Ada', 'Gus']),
  ]
  expect(personIn(games, 'Mei').nemesis).toMatchObject({ name: 'Ada', hits: 3, kills: 1 })
  expect(personIn(games, 'Tom').nemesis).toBeUndefined()
})

test('Reads add up, those made while watching too, and the best is kept', () => {
  const read = (points: number) => ({
    name: 'Mei',
    made: 2,
    right: 1,
    points,
    best: { name: 'Tom', role: 'outlaw' as const, turn: 1, points },
  })
  const { reads } = personIn([game(['Tom'], [read(90)]), game(['Mei', 'Tom'], [read(40)])], 'Mei')
  expect(reads).toMatchObject({ made: 4, right: 2, points: 130, best: { points: 90 } })
})

test('A rating moves by the odds, and a win in a role that seldom wins is worth more', () => {
  // Level players, and a role that has won two of five: 32 x 0.6 up, or 32 x 0.4 down.
  const first = [game(['Mei', 'Tom'])]
  expect([personIn(first, 'Mei').ratings, personIn(first, 'Tom').rating]).toEqual([
    [
      [0, 1000],
      [1, 1019],
    ],
    987,
  ])

  const sheriffsWin = Array.from({ length: 200 }, () => game(['Gus']))
  const games = [...sheriffsWin, game(['Mei', 'Tom', 'Omar', { name: 'Ada', won: true }])]
  expect([personIn(games, 'Mei').rating, personIn(games, 'Ada').rating]).toEqual([1000, 1032])
  const { ratings, rating } = personIn(games, 'Gus')
  expect([ratings.length <= 61, ratings.at(-1)]).toEqual([true, [200, rating]])
})

test('Merged names count as one, through a chain, and once in a game that has both', () => {
  const games = [game(['M', 'Tom']), game(['May']), game(['Mei']), game(['Mei', 'M'])]
  const merges = [
    { from: 'M', into: 'May' },
    { from: 'May', into: 'Mei' },
  ]
  expect(seasonOf(games, merges).people).toMatchObject([{ name: 'Mei', games: 4, wins: 4 }, { name: 'Tom' }])
  expect(seasonOf(games, [...merges, { from: 'Mei', into: 'M' }]).games).toBe(4)
})

test.each([
  [{ merge: { from: 'Nobody', into: 'Mei' } }, 'unknown-name'],
  [{ merge: { from: 'Dusty', into: 'Mei' } }, 'unknown-name'],
  [{ merge: { from: 'mei', into: 'Mei' } }, 'same-name'],
  [{ merge: { from: 'Mei', into: 'May' } }, 'already-merged'],
  [{ merge: { from: 'May', into: 'Ada' } }, 'already-merged'],
  [{ merge: { from: 'Tom', into: 'Mei' } }, 'played-together'],
  [{ split: 'Tom' }, 'not-merged'],
])('%j is refused as %s', (change, refusal) => {
  const games = [game(['May', 'Tom']), game(['Mei']), game(['Ada'])]
  expect(mergesAfter(change, [{ from: 'May', into: 'Mei' }], games)).toBe(refusal)
})

test.each([
  ['Mei 2', '"Mei 2"'],
  ['快槍俠', '"快槍俠"'],
  ['"Doc", Jr', '"""Doc"", Jr"'],
  ['=1+1', `"'=1+1"`],
  ['＝SUM(A1)', `"'＝SUM(A1)"`],
  ['+39', `"'+39"`],
  ['-_-', `"'-_-"`],
  ['@Tom', `"'@Tom"`],
  ['007', `"'007"`],
  ['May 2', `"'May 2"`],
  ['True', `"'True"`],
  ['x;=1+1', `"x;'=1+1"`],
])('In the CSV, %s is written %s, as a name and as a nemesis', (name, cell) => {
  const csv = seasonCsv(seasonOf([game([name, { name: 'Tom', foes: [{ seat: 0, hits: 2, kills: 1 }] }])], []))
  const [headings, own, toms] = csv.split('\r\n')
  expect(headings).toMatch(/^\ufeffname,rating,games,wins,sheriff_games,sheriff_wins,/)
  expect(own.startsWith(`${cell},1019,1,1,1,1,`), own).toBe(true)
  expect(toms.endsWith(`,${cell},1,2`), toms).toBe(true)
})
