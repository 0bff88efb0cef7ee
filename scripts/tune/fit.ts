import { partsOf, TABLE } from '@shared/bots/evaluator/chances'
import { MEASURE_NAMES } from '@shared/bots/evaluator/measures'
import { DRIVES, tableKind, TRAITS, UNITS } from '@shared/bots/evaluator/network'
import { SIDES } from '@shared/bots/roles'
import { untuned, type Tuning } from '@shared/bots/tuning'
import { ROLES, seededNumbers, seededRandom } from '@shared/engine'
import { shuffled } from '@shared/engine/kit'
import { Batch } from './batch'
import { Parameters } from './parameters'
import type { Study } from './study'

const LAMBDA = 0.7
const BATCH = 40
const RATE = 0.06
/** A game's positions are far from independent, so the expectations count this many times. */
const PULL = 1

// How far from its starting value a number is expected to lie.
const spreads = (length: number, spreadAt: (at: number) => number) => Array.from({ length }, (_, at) => spreadAt(at))
const MEASURE_SPREADS = [0.6, 0.3, 0.2, 0.2, 0.3]
const FIXED = MEASURE_SPREADS.map(() => 0)
const LOOKS_SPREADS = [0, 0, 1, 1, 1]
const NAMED_SPREADS = [0.6, 0.6]
const SHARED_SPREADS = spreads(TABLE, (cell) => (cell % 2 ? 0.08 : 1))
const CAST_SPREADS = spreads(TABLE, (cell) => (cell % 2 ? 0.02 : 0.4))
const TRAIT_SPREADS = spreads((1 + ROLES.length) * TRAITS, (at) => (at < TRAITS ? 0.2 : 0.08))
const LINK_SPREADS = spreads(DRIVES * UNITS, () => 0.3)
const VOTE_SPREADS = spreads(UNITS * SIDES, () => 0.4)

/** Too few games have a shop to tell what buying does from who can afford it, so its measures keep their starting values. */
const UNLEARNT = ['price', 'counters']
const NO_TRAITS = TRAIT_SPREADS.map(() => 0)

const spreadsOf = (name: string) =>
  ['named', 'present', ...UNLEARNT].includes(name) ? FIXED : name.startsWith('looks') ? LOOKS_SPREADS : MEASURE_SPREADS

/** A network of zeros has no slopes. */
function stirred(): Tuning {
  const tuning = untuned()
  const random = seededNumbers(1)
  const within = (limits: number[]) => limits.map((limit) => limit * (2 * random() - 1))
  for (const name of ['named', 'present']) tuning.traits[name] = within(TRAIT_SPREADS).map((each) => 3 * each)
  for (const kind of [true, false].map(tableKind)) {
    for (const role of ROLES) tuning.units[`${role} ${kind}`] = within(LINK_SPREADS)
    tuning.units[`votes ${kind}`] = within(VOTE_SPREADS).map((each) => each / 2)
  }
  return tuning
}

function addTo(sums: Float64Array, slopes: ArrayLike<number>, from = 0, to = 0, count = slopes.length): void {
  for (let at = 0; at < count; at++) sums[to + at]! += slopes[from + at]!
}

/** Hands a batch's slopes to the lists of the tuning that they come from. */
function handOver(batch: Batch, tuning: Tuning, ids: string[], parameters: Parameters): void {
  for (const [kind, { slopes }] of batch.networks) {
    addTo(parameters.slopesOf(tuning.units, `votes ${kind}`, VOTE_SPREADS), slopes.votes)
    slopes.byRole.forEach(({ strength, traits, links }, role) => {
      addTo(parameters.slopesOf(tuning.units, `${ROLES[role]} ${kind}`, LINK_SPREADS), links)
      MEASURE_NAMES.forEach((name, at) => {
        const ofMeasure = parameters.slopesOf(tuning.measures, name, spreadsOf(name))
        const ofTraits = parameters.slopesOf(tuning.traits, name, UNLEARNT.includes(name) ? NO_TRAITS : TRAIT_SPREADS)
        for (const part of [0, 1 + role]) {
          ofMeasure[part]! += strength[at]!
          addTo(ofTraits, traits, at * TRAITS, part * TRAITS, TRAITS)
        }
      })
    })
  }
  ids.forEach((id, at) => addTo(parameters.slopesOf(tuning.named, id, NAMED_SPREADS), batch.namedSlopes, 2 * at, 0, 2))
  for (const { cast, variants, slopes } of batch.tables.values()) {
    partsOf(cast, variants).forEach(([name, share], part) => {
      const sums = parameters.slopesOf(tuning.sides, name, part <= variants.length ? SHARED_SPREADS : CAST_SPREADS)
      slopes.forEach((slope, cell) => (sums[cell]! += slope * (cell % 2 ? share : 1)))
    })
  }
}

/** `loss` is the last epoch's mean surprise at the winner, in nats. */
export function fit({ lessons, ids, kept, clues }: Study, epochs: number): { tuning: Tuning; loss: number } {
  const tuning = { ...stirred(), games: lessons.length, clues: structuredClone(clues.weights), kept }
  const names = [...ids.keys()]
  const parameters = new Parameters()
  const random = seededRandom(1)
  const positions = lessons.reduce((sum, { casts }) => sum + casts.length, 0)
  let loss = 0
  for (let epoch = 0; epoch < epochs; epoch++) {
    const order = shuffled(random, lessons)
    loss = 0
    for (let start = 0; start < order.length; start += BATCH) {
      const batch = new Batch(tuning, names)
      for (const lesson of order.slice(start, start + BATCH)) batch.add(lesson, LAMBDA)
      handOver(batch, tuning, names, parameters)
      const left = 1 - (epoch + start / order.length) / epochs
      parameters.step(RATE * left ** 2, (PULL * BATCH) / order.length)
      loss += batch.loss
    }
  }
  return { tuning, loss: loss / positions }
}
