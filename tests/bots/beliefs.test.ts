import { roleGuesses } from '@shared/bots'
import { eventsFor, viewFor } from '@shared/engine'
import { changeRole, comeBack, shuffleRoles } from '@shared/engine/kit'
import { expect, test } from 'vitest'
import { at, seated } from './position'

const DEAD = { dead: true }
const GUNMAN = { hand: ['bang', 'bang'], inPlay: ['volcanic'] }

/** The last seat has shot the Sheriff twice. */
function ambush(letters, details = {}) {
  const last = letters.length - 1
  const steps = Array(2).fill(`${last} play bang at 0`)
  return at({ seats: seated(letters, { ...details, [last]: GUNMAN }), turn: last, steps })
}

test('A shuffle wipes out what was learnt about those in it', () => {
  const position = ambush('SDORO')
  expect(position.oddsFor(0)[4].outlaw).toBeGreaterThan(0.9)
  shuffleRoles(position.game, [1, 2, 3, 4], 'bang')
  for (const odds of position.oddsFor(0).slice(1))
    expect(odds).toEqual({ sheriff: 0, deputy: 0.25, outlaw: 0.5, renegade: 0.25 })
})

test('A shuffle among the dead leaves the living as they were, and hides the role of one who returns', () => {
  const position = ambush('SDOORDO', { 1: DEAD, 2: DEAD })
  const before = position.oddsFor(0)
  shuffleRoles(position.game, [1, 2], 'bang')
  comeBack(position.game, 1, 1, 'bang')
  const after = position.oddsFor(0)
  expect(after[1]).toEqual({ sheriff: 0, deputy: 0.5, outlaw: 0.5, renegade: 0 })
  expect(after.slice(3)).toEqual(before.slice(3))
})

test('A player who returns with a known role is treated as that', () => {
  const position = at({ seats: seated('SODRO', { 0: { hand: ['bang'] }, 1: DEAD }) })
  comeBack(position.game, 1, 2, 'bang')
  position.game.run([])
  expect(position.oddsFor(0)[1].outlaw).toBe(1)
  expect(position.move()).toBe('bang at 1')
})

test('A role that changes in public is believed, though no deal has those roles', () => {
  const position = at({ seats: seated('SDORO', { 3: DEAD }) })
  changeRole(position.game, 3, 'deputy', true, 'bang')
  const odds = position.oddsFor(0)
  expect(odds[3].deputy).toBe(1)
  expect(odds[1].deputy).toBeCloseTo(1 / 3)
})

test('A bot guesses the hidden roles that it has an opinion on', () => {
  const guesses = ({ game }, seat) => roleGuesses(viewFor(game, seat), eventsFor(game.records, seat))
  expect(guesses(at({ seats: seated('SDORO') }), 0)).toEqual([])
  expect(guesses(ambush('SDORO'), 0)).toEqual([{ seat: 4, role: 'outlaw' }])
})
