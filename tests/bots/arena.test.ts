import { expect, test } from 'vitest'
import { intervalOf, playArena } from '../../scripts/arena/contest'
import { entrantNamed } from '../../scripts/games/entrants'
import { repositoryOf } from '../support/repository'

const scoreOf = (levels, games, players = 5) => playArena({ levels, games, players, sets: ['base'], seed: 3 })

test('A level against itself wins each deal exactly once', () => {
  expect(scoreOf(['easy', 'easy'], 20)).toMatchObject({ score: 0.5, unfinished: 0 })
})

// Too few games to hold the levels to their targets, which docs/bots.md measures. Enough to see one of them break.
test.each([
  ['easy', 'random', 0.85],
  ['normal', 'easy', 0.5],
  ['hard', 'easy', 0.7],
])('%s beats %s', (first, second, least) => {
  expect(scoreOf([first, second], 30).score).toBeGreaterThan(least)
})

test('The interval is Wilson’s', () => {
  expect(intervalOf(0.5, 100).low).toBeCloseTo(0.4038, 4)
  expect(intervalOf(0.5, 100).high).toBeCloseTo(0.5962, 4)
  expect(intervalOf(1, 10)).toEqual({ low: expect.closeTo(0.7225, 4), high: 1 })
})

test('A level at a commit is built from git, and a name that is neither is refused', () => {
  const botsAt = (age) => `export const createBot = (level, seed) => ['${age}', level, seed]`
  repositoryOf('shared/bots.ts', [botsAt('old'), botsAt('new')])
  expect(entrantNamed('hard@HEAD~1')(7)).toEqual(['old', 'hard', 7])
  expect(() => entrantNamed('hard@--help')).toThrow('no commit')
  expect(() => entrantNamed('fierce@5ec5141')).toThrow('A level must be one of')
})
