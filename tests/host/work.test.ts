import { expect, test, vi } from 'vitest'
import { LAST_SHOT, SHOWDOWN } from '../evening/games'
import { arrive, open } from './support'

const WATCHERS = 20

test.each([
  ['during', []],
  ['after', LAST_SHOT],
])('A message %s a game reads each guess a few times, and not once for each screen', async (_, steps) => {
  const table = await open({ position: SHOWDOWN })
  const watchers = await Promise.all(Array.from({ length: WATCHERS }, (_, index) => arrive(table, `Fan ${index}`)))
  for (const fan of watchers) await fan.send({ type: 'guess', game: fan.game.id, seat: 1, role: 'renegade' })
  for (const step of steps) table.play(step)

  const read = vi.fn((by) => by)
  for (const guess of table.host.room.match.ledger.guesses) {
    const { by } = guess
    Object.defineProperty(guess, 'by', { get: () => read(by) })
  }
  expect(await watchers[0].send({ type: 'react', reaction: 'laugh' })).toBeUndefined()
  // One reading is the save's, and one tells whether the results have changed.
  expect(read.mock.calls.length / WATCHERS).toBeOneOf([1, 2])
})
