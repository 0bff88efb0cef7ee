import { UNTUNED } from '@shared/bots/weights'
import tuned from '@shared/bots/tuned.json'
import { CHARACTERS } from '@shared/sets/facts'
import { expect, test } from 'vitest'
import { intervalOf, playArena } from '../../scripts/arena/contest'
import { climb } from '../../scripts/tune/climb'

const scoreOf = (levels, games, players = 5) => playArena({ levels, games, players, sets: ['base'], seed: 3 })

test('A level against itself wins each deal exactly once', () => {
  expect(scoreOf(['easy', 'easy'], 20)).toMatchObject({ score: 0.5, unfinished: 0 })
})

// Too few games to hold the levels to their targets, which docs/bots.md measures. Enough to see one of them break.
test.each([
  ['easy', 'random', 0.85],
  ['normal', 'easy', 0.58],
  ['hard', 'easy', 0.77],
])('%s beats %s', (first, second, least) => {
  expect(scoreOf([first, second], 60).score).toBeGreaterThan(least)
})

test('The interval is Wilson’s', () => {
  expect(intervalOf(0.5, 100).low).toBeCloseTo(0.4038, 4)
  expect(intervalOf(0.5, 100).high).toBeCloseTo(0.5962, 4)
  expect(intervalOf(1, 10)).toEqual({ low: expect.closeTo(0.7225, 4), high: 1 })
})

test('Tuning is repeatable, and moves the weights', () => {
  const run = () => climb(UNTUNED, 6, () => {})
  const { weights } = run()
  expect(weights).toEqual(run().weights)
  expect(weights).not.toEqual(UNTUNED.weights)
})

test('The tuned ratings name only characters that exist', () => {
  expect(Object.keys(CHARACTERS)).toEqual(expect.arrayContaining(Object.keys(tuned.ratings.others)))
})
