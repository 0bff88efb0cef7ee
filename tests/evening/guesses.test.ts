import { hiddenRoles, placeOf, readersOf } from '@shared/evening'
import { expect, test } from 'vitest'

const ROLES = ['sheriff', 'deputy', 'outlaw', 'outlaw', 'renegade']
const turns = (count) => Array.from({ length: count }, () => ({ type: 'turn', seat: 0 }))
const fall = (seat) => ({ type: 'eliminated', seat, role: ROLES[seat] })
const guess = (by, seat, role) => ({ by, seat, role })

/** A five-seat game told in order, with each guess at the moment when it was made. `w` only watches. */
function readers(...story) {
  const events = [{ type: 'role', seat: 0, role: 'sheriff', open: true }]
  const guesses = []
  for (const item of story.flat()) {
    if (item.type) events.push(item)
    else guesses.push({ ...item, at: events.length })
  }
  events.push({ type: 'over', winners: [0, 1], roles: ROLES })
  const players = ROLES.map((_, seat) => ({ id: `p${seat}`, name: `P${seat}` }))
  return readersOf({ players, watchers: [{ id: 'w', name: 'W' }], guesses, events })
}

const points = (...story) => Object.fromEntries(readers(...story).map(({ id, points }) => [id, points]))

test('A right guess is worth 100 up to the end of the first turn, and less with every turn after it', () => {
  const renegade = (by) => guess(by, 4, 'renegade')
  expect(
    points(
      renegade('p0'),
      turns(1),
      renegade('p1'),
      turns(1),
      renegade('p2'),
      turns(4),
      renegade('p3'),
      turns(4),
      renegade('w'),
    ),
  ).toEqual({ p0: 100, p1: 100, p2: 91, p3: 55, w: 19 })
})

test('A wrong guess is worth nothing, and takes nothing away', () => {
  expect(points(turns(1), guess('p0', 1, 'outlaw'), guess('p0', 2, 'outlaw'), guess('p1', 2, 'renegade'))).toEqual({
    p0: 100,
    p1: 0,
  })
})

test('A role that lies face up is worth nothing, but a guess made before it fell still counts', () => {
  const story = [turns(1), guess('p0', 2, 'outlaw'), fall(2), guess('p1', 2, 'outlaw'), guess('w', 0, 'sheriff')]
  expect(points(...story)).toEqual({ p0: 100, p1: 0, w: 0 })
})

test('A role is worth nothing to one who can rule out every other, and still counts for those who cannot', () => {
  // With the Deputy out, the Renegade knows that the other two are Outlaws. The Sheriff and a watcher do not.
  const all = ['p4', 'p0', 'w', 'p1', 'p3'].map((by) => guess(by, 2, 'outlaw'))
  expect(points(turns(1), fall(1), all)).toEqual({ p4: 0, p0: 100, w: 100, p1: 100, p3: 100 })
  // With the Renegade out too, everyone knows.
  expect(Object.values(points(turns(1), fall(1), fall(4), all))).toEqual([0, 0, 0, 0, 0])
})

test('A latecomer gets nothing for a guess about the seat that they then took', () => {
  expect(readers(turns(1), guess('p2', 2, 'outlaw'))).toEqual([])
})

test('Equal points share a place', () => {
  const all = readers(turns(1), guess('p0', 2, 'deputy'), guess('p1', 2, 'outlaw'), guess('w', 3, 'outlaw'))
  expect(all.map((reader) => [reader.id, placeOf(reader, all)])).toEqual([
    ['p1', 1],
    ['w', 1],
    ['p0', 3],
  ])
})

test('A role is offered as a guess until its last copy is face up', () => {
  const offered = (...faceUp) =>
    hiddenRoles(ROLES, { players: ROLES.map((role, seat) => (faceUp.includes(seat) ? { role } : {})) })
  expect(offered(0)).toEqual(['deputy', 'outlaw', 'renegade'])
  expect(offered(0, 1, 2)).toEqual(['outlaw', 'renegade'])
  expect(offered(0, 2, 3)).toEqual(['deputy', 'renegade'])
})
