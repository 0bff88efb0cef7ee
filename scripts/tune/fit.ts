import { cellOf, partsOf, setChances, TABLE, tableFor, USUAL_STRENGTH } from '@shared/bots/evaluator/chances'
import { AT, MEASURE_NAMES, ROW } from '@shared/bots/evaluator/measures'
import { weightsFor } from '@shared/bots/evaluator/weights'
import { SIDES } from '@shared/bots/roles'
import { untuned, type Tuning } from '@shared/bots/tuning'
import { ROLES, seededRandom } from '@shared/engine'
import { shuffled } from '@shared/engine/kit'
import { Parameters } from './parameters'
import type { Lesson, Study } from './study'

// TD(λ): a position's chances are fitted to a blend of those of the positions after it, and of who won.

const LAMBDA = 0.8
const EPOCHS = 6
const BATCH = 48
const RATE = 0.06
/** A game's positions are far from independent, so the expectations count this many times. */
const PULL = 2

// How far from its starting value a number is expected to lie.
const MEASURE_SPREADS = [0.6, 0.3, 0.2, 0.2, 0.3]
const LOOKS_SPREADS = [0, 0, 1, 1, 1]
const NAMED_SPREADS = [0.6, 0.6]
const tableSpreads = (presence: number, strength: number) =>
  Array.from({ length: TABLE }, (_, cell) => (cell % 2 ? strength : presence))
const SHARED_SPREADS = tableSpreads(1, 0.08)
const CAST_SPREADS = tableSpreads(0.4, 0.02)

const spreadsOf = (name: string) =>
  name === 'named' ? MEASURE_SPREADS.map(() => 0) : name.startsWith('looks') ? LOOKS_SPREADS : MEASURE_SPREADS

/** The slopes of one batch of games, at the tuning as it stood before them. */
class Batch {
  loss = 0
  private readonly weights: Float64Array[]
  private readonly named: Float64Array
  private readonly tables = new Map<number, { table: Float64Array; slopes: Float64Array }>()
  private readonly weightSlopes = ROLES.map(() => new Float64Array(ROW))
  private readonly namedSlopes: Float64Array

  constructor(
    private readonly tuning: Tuning,
    private readonly ids: string[],
  ) {
    this.weights = ROLES.map((_, role) => weightsFor(role, tuning))
    this.named = Float64Array.from(ids.flatMap((id) => tuning.named[id] ?? [0, 0]))
    this.namedSlopes = new Float64Array(this.named.length)
  }

  add({ winner, casts, alive, roles, rows, counts, named }: Lesson): void {
    const target = Float64Array.from({ length: SIDES }, (_, side) => Number(side === winner))
    const chances = new Float64Array(SIDES)
    const strengths = new Float64Array(Math.max(0, ...alive))
    let [first, firstEntry] = [roles.length, named.length]
    for (let position = casts.length - 1; position >= 0; position--) {
      const count = alive[position]!
      first -= count
      for (let at = count - 1; at >= 0; at--) {
        const player = first + at
        const weights = this.weights[roles[player]!]!
        let strength = 0
        for (let cell = AT.named + 1; cell < ROW; cell++) strength += weights[cell]! * rows[player * ROW + cell]!
        for (let left = counts[player]!; left > 0; left--) {
          firstEntry -= 2
          strength += this.named[named[firstEntry]!]! * named[firstEntry + 1]!
        }
        strengths[at] = strength
      }
      const { table, slopes } = this.tableOf(casts[position]!)
      setChances(chances, table, roles.subarray(first), strengths, count)
      this.loss -= Math.log(Math.max(1e-6, chances[winner]!))
      for (let at = 0, entry = firstEntry; at < count; at++) {
        const player = first + at
        const role = roles[player]!
        let slope = 0
        for (let side = 0; side < SIDES; side++) {
          const error = chances[side]! - target[side]!
          const cell = cellOf(side, role)
          slopes[cell]! += error
          slopes[cell + 1]! += error * (strengths[at]! - USUAL_STRENGTH)
          slope += error * table[cell + 1]!
        }
        const weightSlopes = this.weightSlopes[role]!
        for (let cell = AT.named + 1; cell < ROW; cell++) weightSlopes[cell]! += slope * rows[player * ROW + cell]!
        for (let left = counts[player]!; left > 0; left--, entry += 2) {
          this.namedSlopes[named[entry]!]! += slope * named[entry + 1]!
        }
      }
      for (let side = 0; side < SIDES; side++) target[side] = LAMBDA * target[side]! + (1 - LAMBDA) * chances[side]!
    }
  }

  handTo(parameters: Parameters): void {
    const { measures, named, sides } = this.tuning
    MEASURE_NAMES.forEach((name, at) => {
      const byRole = this.weightSlopes.map((slopes) => slopes[at]!)
      parameters.slopesOf(measures, name, spreadsOf(name)).set([byRole.reduce((sum, each) => sum + each), ...byRole])
    })
    this.ids.forEach((id, at) => {
      parameters.slopesOf(named, id, NAMED_SPREADS).set(this.namedSlopes.subarray(2 * at, 2 * at + 2))
    })
    for (const [cast, { slopes }] of this.tables) {
      partsOf(cast).forEach(([name, share], part) => {
        const sums = parameters.slopesOf(sides, name, part === 0 ? SHARED_SPREADS : CAST_SPREADS)
        slopes.forEach((slope, cell) => (sums[cell]! += slope * (cell % 2 ? share : 1)))
      })
    }
  }

  private tableOf(cast: number) {
    let found = this.tables.get(cast)
    if (!found) {
      found = { table: tableFor(cast, this.tuning.sides), slopes: new Float64Array(TABLE) }
      this.tables.set(cast, found)
    }
    return found
  }
}

/** `loss` is the last epoch's mean surprise at the winner, in nats. */
export function fit({ lessons, ids, kept, clues }: Study): { tuning: Tuning; loss: number } {
  const tuning = { ...untuned(), games: lessons.length, clues: structuredClone(clues.weights), kept }
  const parameters = new Parameters()
  const random = seededRandom(1)
  const positions = lessons.reduce((sum, { casts }) => sum + casts.length, 0)
  let loss = 0
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const order = shuffled(random, lessons)
    loss = 0
    for (let start = 0; start < order.length; start += BATCH) {
      const batch = new Batch(tuning, [...ids.keys()])
      for (const lesson of order.slice(start, start + BATCH)) batch.add(lesson)
      batch.handTo(parameters)
      const left = 1 - (epoch + start / order.length) / EPOCHS
      parameters.step(RATE * left ** 2, (PULL * BATCH) / order.length)
      loss += batch.loss
    }
  }
  return { tuning, loss: loss / positions }
}
