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
import { emptyCensus, learntFrom } from '../../scripts/tune/census'
import { ClueLearner } from '../../scripts/tune/clues'
import { TUNING_FILE, tuningAt } from '../../scripts/tune/earlier'
import { fit } from '../../scripts/tune/fit'
import { IDS } from '../../scripts/tune/lesson'
import { playWith } from '../../scripts/tune/players'
import { train, trainOn } from '../../scripts/tune/train'
import { Whitener } from '../../scripts/tune/whitener'
import { repositoryOf } from '../support/repository'

const play = playWith((seed) => createBot('easy', seed))
const deals = (first, count) => Array.from({ length: count }, (_, at) => first + at)

test('Tuning is repeatable', async () => {
  const run = () => train(async (...job) => play(...job), { taught: 12, careless: 7, own: 2 })
  const tuning = await run()
  expect(tuning.games).toBe(21)
  expect(tuning.measures.secondLife[0]).not.toBe(0)
  expect(tuning).toEqual(await run())
})

test('Tuning goes on from an earlier one on new deals, and reads roles as that did', async () => {
  const played = []
  const noting = async (...job) => {
    played.push(...job[1])
    return play(...job)
  }
  const before = structuredClone(tuned)
  const tuning = await trainOn(noting, { taught: 3, careless: 1, own: 2 }, tuned)
  expect(played).toEqual(deals(tuned.games, 6))
  expect(tuning.clues).toEqual(tuned.clues)
  expect(tuning.measures.secondLife[0]).not.toBe(tuned.measures.secondLife[0])
  expect(tuning.measures.secondLife[0]).toBeCloseTo(tuned.measures.secondLife[0], 1)
  expect(tuned).toEqual(before)
})

test('A tuning to go on from must be in git, and have today’s measures', () => {
  repositoryOf(TUNING_FILE, [JSON.stringify({ weights: {} }), JSON.stringify(tuned)])
  expect(tuningAt('HEAD')).toEqual(tuned)
  expect(() => tuningAt('HEAD~1')).toThrow('measures other things')
  expect(() => tuningAt('--help')).toThrow('no tuning')
})

test('A habit speaks for the manner that shows it more often, within a bound', () => {
  const careful = { 'attack draw': 9, 'attack lay': 89, 'trap lay': 0, 'trap trap': 998 }
  const careless = { 'attack draw': 19, 'attack lay': 29, 'trap lay': 99 }
  const { habits } = learntFrom({ ...emptyCensus(), habits: [careful, careless] })
  expect(habits['attack draw']).toBeCloseTo(Math.log(0.4 / 0.1))
  expect(habits['attack lay']).toBeCloseTo(Math.log(0.6 / 0.9))
  expect([habits['trap lay'], habits['trap trap']]).toEqual([2, -2])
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
