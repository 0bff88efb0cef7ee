import { createBot } from '@shared/bots'
import { MEASURE_NAMES } from '@shared/bots/evaluator/measures'
import { TRAIT_NAMES } from '@shared/bots/evaluator/network'
import { CLUES } from '@shared/bots/memory/clues'
import { Reader, VERDICTS } from '@shared/bots/memory/evidence'
import { KINDS } from '@shared/bots/memory/manners'
import { OUTLAW } from '@shared/bots/roles'
import tuned from '@shared/bots/tuned.json'
import { untuned } from '@shared/bots/tuning'
import { seededNumbers } from '@shared/engine'
import { expect, test } from 'vitest'
import { Batch } from '../../scripts/tune/batch'
import { ClueLearner } from '../../scripts/tune/clues'
import { fit } from '../../scripts/tune/fit'
import { IDS } from '../../scripts/tune/lesson'
import { playWith } from '../../scripts/tune/players'
import { train } from '../../scripts/tune/train'
import { Whitener } from '../../scripts/tune/whitener'

const play = playWith((seed) => createBot('easy', seed))
const deals = (first, count) => Array.from({ length: count }, (_, at) => first + at)

test('Tuning is repeatable', async () => {
  const run = () => train(async (...job) => play(...job), { taught: 12, careless: 7, own: 2 })
  const { tuning } = await run()
  expect(tuning.games).toBe(21)
  expect(tuning.measures.secondLife[0]).not.toBe(0)
  expect(tuning).toEqual((await run()).tuning)
})

test('What is learnt from some games foretells the winners and the roles of others', () => {
  const [taught, fresh] = [deals(0, 150), deals(150, 60)].map((some) => play('taught', some, untuned()))
  const surprise = (tuning) => {
    const batch = new Batch(tuning)
    for (const { lesson } of fresh) batch.add(lesson, 1)
    return batch.loss
  }
  const tuning = { ...untuned(), games: taught.length }
  fit(
    tuning,
    taught.map(({ lesson }) => lesson),
    6,
    0.03,
  )
  expect(surprise(tuning)).toBeLessThan(surprise(untuned()))

  const learner = new ClueLearner()
  for (let pass = 0; pass < 3; pass++)
    learner.learn(
      taught.flatMap(({ examples }) => examples),
      0.02,
    )
  const shots = fresh
    .flatMap(({ examples }) => examples)
    .filter(
      ({ evidence }) => evidence.filter(Boolean).length === 3 && evidence[OUTLAW][CLUES.indexOf('atSheriff')] === 1,
    )
  const reader = new Reader(learner.learnt)
  const verdicts = shots.map(({ evidence }) => reader.scoresOf(evidence))
  expect(verdicts.length).toBeGreaterThan(10)
  expect(new Set(verdicts.map((scores) => KINDS[scores.indexOf(Math.max(...scores))].role))).toEqual(new Set([OUTLAW]))
})

test('Whitening makes slopes that rose and fell together independent', () => {
  const random = seededNumbers(1)
  const noise = () => Array.from({ length: 800 }, () => random() - 0.5)
  const first = noise()
  const slopes = Float64Array.from([...first, ...noise().map((own, at) => first[at] + own)])
  const likeness = (both) => {
    const dot = (one, other) => first.reduce((sum, _, at) => sum + both[one + at] * both[other + at], 0)
    return Math.abs(dot(0, 800)) / Math.sqrt(dot(0, 0) * dot(800, 800))
  }
  const whitener = new Whitener(2)
  whitener.watch(slopes)
  expect(likeness(slopes)).toBeGreaterThan(0.6)
  expect(likeness(whitener.whiten(slopes))).toBeLessThan(0.1)
})

test('The tuning names all that exists, and nothing else', () => {
  expect(IDS).toEqual(expect.arrayContaining(Object.keys(tuned.named)))
  expect(Object.keys(tuned.measures)).toEqual(MEASURE_NAMES)
  expect(Object.keys(tuned.units)).toEqual(TRAIT_NAMES)
  expect(Object.keys(tuned.clues)).toEqual([...CLUES, ...VERDICTS])
})
