import { isForStrength, partsOf, TABLE, VOTES_AT } from '@shared/bots/evaluator/chances'
import { MEASURE_NAMES, NAMED } from '@shared/bots/evaluator/measures'
import { partsFor, TABLE_KINDS, TRAIT_NAMES, TRAITS, UNITS } from '@shared/bots/evaluator/network'
import { piecesOf } from '@shared/bots/layer'
import type { Tuning } from '@shared/bots/tuning'
import { ROLES, seededNumbers, seededRandom } from '@shared/engine'
import { shuffled } from '@shared/engine/kit'
import { progress } from '../support/command'
import { Batch } from './batch'
import { IDS, type Lesson } from './lesson'
import { Parameters, spreadsOf, stirred } from './parameters'

const LAMBDA = 0.7
const GAMES_A_STEP = 48
/** A game's positions are far from independent, so the expectations count this many times. */
const PULL = 3
/** What a fork counts for beside a position. Both ways have the same luck, so it is far less noisy. */
const FORK_WEIGHT = 50

// How far from its starting value a number is expected to lie.
const PARTS = 1 + TABLE_KINDS.length * ROLES.length
const measureSpreads = (strength: [anyone: number, role: number], traits: [anyone: number, role: number]) =>
  spreadsOf(PARTS * TRAITS, (at) => (at % TRAITS === 0 ? strength : traits)[Number(at >= TRAITS)]!)
const ORDINARY = measureSpreads([0.6, 0.25], [0.2, 0.12])
const TRAITS_ONLY = measureSpreads([0, 0], [0.4, 0.25])
const LOOKS = measureSpreads([1, 1], [0.4, 0.4])
/** Too few games have a shop to tell what buying does from who can afford it, so its measures keep their starting values. */
const UNLEARNT = measureSpreads([0, 0], [0, 0])
const MEASURE_SPREADS = MEASURE_NAMES.map((name, at) => {
  if (name === 'price' || name === 'counters') return UNLEARNT
  if (at < NAMED || name === 'present' || name === 'scarcity') return TRAITS_ONLY
  return name.startsWith('looks') || name === 'careless' ? LOOKS : ORDINARY
})
const NAMED_SPREADS = spreadsOf(2 * NAMED, (at) => (at % NAMED === 0 ? 0.6 : 0.3))
const LINK_SPREADS = spreadsOf(PARTS * UNITS, (at) => (at < UNITS ? 0.05 : 0.15))
const tableSpreads = (presence: number, strength: number, vote: number) =>
  spreadsOf(TABLE, (cell) => (cell >= VOTES_AT ? vote : isForStrength(cell) ? strength : presence))
const SHARED_SPREADS = tableSpreads(1, 0.08, 0.3)
const CAST_SPREADS = tableSpreads(0.4, 0.02, 0.12)

export class EvaluatorLearner {
  private readonly measures: Parameters
  private readonly links: Parameters
  /** The lists that are made when they are first met. */
  private readonly others = new Map<string, Parameters>()

  constructor(private readonly tuning: Tuning) {
    const random = seededNumbers(1)
    MEASURE_NAMES.forEach((name, measure) => {
      const spreads = MEASURE_SPREADS[measure]!.map((spread, at) => (at > 0 && at < TRAITS ? spread : 0))
      tuning.measures[name] ??= stirred(spreads, random)
    })
    for (const name of TRAIT_NAMES) tuning.units[name] ??= stirred(LINK_SPREADS, random)
    this.measures = new Parameters(tuning.measures, MEASURE_NAMES, MEASURE_SPREADS)
    this.links = new Parameters(
      tuning.units,
      TRAIT_NAMES,
      TRAIT_NAMES.map(() => LINK_SPREADS),
    )
  }

  /** Takes one step. */
  learn(lessons: readonly Lesson[], rate: number): void {
    const pull = (PULL * GAMES_A_STEP) / this.tuning.games
    const batch = new Batch(this.tuning)
    for (const lesson of lessons) {
      batch.add(lesson, LAMBDA)
      batch.addForks(lesson, FORK_WEIGHT)
    }
    this.handOver(batch)
    this.measures.step(rate, pull)
    this.links.step(rate, pull)
    for (const parameters of this.others.values()) parameters.step(rate, pull)
  }

  private listOf(part: 'named' | 'sides', name: string, spreads: number[]): Parameters {
    const key = `${part} ${name}`
    const parameters = this.others.get(key) ?? new Parameters(this.tuning[part], [name], [spreads])
    this.others.set(key, parameters)
    return parameters
  }

  /** Hands a batch's slopes to the lists of the tuning that they come from. */
  private handOver({ slopes, namedSlopes, tables }: Batch): void {
    slopes.forEach((network, kind) =>
      network.forEach(({ traits, links }, role) => {
        this.measures.add(traits, partsFor(kind, role))
        this.links.add(links, partsFor(kind, role))
      }),
    )
    piecesOf(namedSlopes, 2 * NAMED).forEach((named, at) => {
      if (named.some((slope) => slope !== 0)) this.listOf('named', IDS[at]!, NAMED_SPREADS).add(named, [0])
    })
    for (const { cast, variants, slopes } of tables.values()) {
      partsOf(cast, variants).forEach(([name, share], part) => {
        const shared = slopes.map((slope, cell) => slope * (isForStrength(cell) ? share : 1))
        this.listOf('sides', name, part <= variants.length ? SHARED_SPREADS : CAST_SPREADS).add(shared, [0])
      })
    }
  }
}

/** Fits the evaluator's part of a tuning, in place. */
export function fit(tuning: Tuning, lessons: readonly Lesson[], epochs: number, rate: number): void {
  const learner = new EvaluatorLearner(tuning)
  const random = seededRandom(1)
  const report = progress(epochs * lessons.length, 'games fitted')
  for (let epoch = 0; epoch < epochs; epoch++) {
    const order = shuffled(random, lessons)
    for (let start = 0; start < order.length; start += GAMES_A_STEP) {
      const left = 1 - (epoch + start / order.length) / epochs
      learner.learn(order.slice(start, start + GAMES_A_STEP), rate * left)
      report(epoch * order.length + Math.min(order.length, start + GAMES_A_STEP))
    }
  }
}
