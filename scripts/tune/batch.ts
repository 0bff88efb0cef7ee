import { cellOf, kindOfCast, Lineup, MOST_SEATS, TABLE, tableFor, VOTES_AT } from '@shared/bots/evaluator/chances'
import { NAMED, ROW } from '@shared/bots/evaluator/measures'
import * as net from '@shared/bots/evaluator/network'
import { addSlopes, layerOf, piecesOf, setOutputs } from '@shared/bots/layer'
import { SIDES } from '@shared/bots/roles'
import type { Tuning } from '@shared/bots/tuning'
import { IDS, SCALE, type Lesson } from './lesson'

const { STRENGTH_SPREAD, TRAITS, UNITS, USUAL_STRENGTH, slopeAt } = net

/** The strengths must also predict well without the network, since they alone sort a hand and judge a free-for-all. */
const PLAIN = 0.2
/** A fork with this gap in the player's chance counts half. A wider one is more a matter of luck, and less in doubt. */
const CLOSE_CALL = 0.03

interface Table {
  cast: number
  variants: string[]
  table: Float64Array
  slopes: Float64Array
}

/** The first `inputs` of a layer, turned so that they carry errors from its outputs back to its inputs. */
function turned(weights: Float64Array, inputs: number, width: number): Float64Array {
  const back = new Float64Array(inputs * width)
  for (let input = 0; input < inputs; input++)
    for (let at = 0; at < width; at++) back[at * inputs + input] = weights[input * width + at]!
  return back
}

const wonBy = (winner: number) => Float64Array.from({ length: SIDES }, (_, side) => Number(side === winner))
const less = (one: Float64Array, other: Float64Array) => one.map((chance, side) => chance - other[side]!)

/** Where each position's players begin among the lesson's. */
function firstsOf({ alive }: Lesson): number[] {
  const firsts = [0]
  alive.forEach((count, position) => firsts.push(firsts[position]! + count))
  return firsts
}

/** The slopes of some games, at the tuning as it stood before them. */
export class Batch {
  /** The summed surprise at the winner. */
  loss = 0
  /** The summed squares by which the forks' gaps were missed. */
  forkLoss = 0
  readonly tables = new Map<string, Table>()
  /** By kind of table and role. */
  readonly slopes: net.Layers[][]
  readonly namedSlopes = new Float64Array(IDS.length * 2 * NAMED)
  private readonly networks: net.Layers[][]
  private readonly backwards: net.Layers[][]
  private readonly named: Float64Array
  private readonly rows = piecesOf(new Float64Array(MOST_SEATS * ROW), ROW)
  private readonly lineup = new Lineup()
  private readonly errors = new Float64Array(SIDES)
  private readonly plainErrors = new Float64Array(SIDES)
  private readonly unitErrors = new Float64Array(UNITS)
  private readonly traitErrors = new Float64Array(TRAITS)
  private readonly namedErrors = new Float64Array(NAMED)

  constructor(private readonly tuning: Tuning) {
    this.named = layerOf(tuning.named, IDS, [0], 2 * NAMED)
    this.networks = net.TABLE_KINDS.map((_, kind) => net.networkOf(tuning, kind))
    const each = (make: (layers: net.Layers) => net.Layers) => this.networks.map((network) => network.map(make))
    this.slopes = each(() => ({ traits: new Float64Array(ROW * TRAITS), links: new Float64Array(TRAITS * UNITS) }))
    this.backwards = each(({ traits, links }) => ({
      traits: turned(traits, NAMED, TRAITS),
      links: turned(links, TRAITS, UNITS),
    }))
    for (let seat = 0; seat < MOST_SEATS; seat++) this.lineup.players.push(new net.Profile())
  }

  /** TD(λ): a position's chances are drawn towards a blend of those of the positions after it, and of who won. */
  add(lesson: Lesson, lambda: number): void {
    const { lineup, errors, plainErrors } = this
    const { chances } = lineup
    const firsts = firstsOf(lesson)
    const target = wonBy(lesson.winner)
    for (let position = lesson.turns - 1; position >= 0; position--) {
      const table = this.lineUp(lesson, position, firsts[position]!)
      lineup.setChances(table.table, 0)
      for (let side = 0; side < SIDES; side++) plainErrors[side] = PLAIN * (chances[side]! - target[side]!)
      lineup.setChances(table.table, 1)
      this.loss -= Math.log(Math.max(1e-6, chances[lesson.winner]!))
      for (let side = 0; side < SIDES; side++) {
        errors[side] = chances[side]! - target[side]!
        target[side] = lambda * target[side]! + (1 - lambda) * chances[side]!
      }
      this.blame(lesson, firsts[position]!, table)
    }
  }

  /** The gap between the two ways of a fork is drawn towards the gap a round later. */
  addForks(lesson: Lesson, weight: number): void {
    if (lesson.forks.length === 0) return
    const firsts = firstsOf(lesson)
    const judge = (position: number) => this.lineUp(lesson, position, firsts[position]!)
    const known: Float64Array[] = []
    const chancesAt = (position: number) => {
      if (position < 0) return wonBy(~position)
      if (!known[position]) this.lineup.setChances(judge(position).table, 1)
      return (known[position] ??= this.lineup.chances.slice())
    }
    const errors = new Map<number, Float64Array>()
    const addError = (position: number, error: Float64Array) =>
      errors.set(position, errors.get(position)?.map((sum, side) => sum + error[side]!) ?? error)
    for (const { side, taken, other } of lesson.forks) {
      const [gap, later] = taken.map((position, at) => less(chancesAt(position), chancesAt(other[at]!)))
      const share = weight / (1 + Math.abs(gap![side]!) / CLOSE_CALL)
      const error = less(gap!, later!).map((miss) => share * miss)
      addError(taken[0]!, error)
      addError(
        other[0]!,
        error.map((miss) => -miss),
      )
      this.forkLoss += share * (gap![side]! - later![side]!) ** 2
    }
    this.plainErrors.fill(0)
    for (const [position, error] of errors) {
      if (position < 0) continue
      this.errors.set(error)
      this.blame(lesson, firsts[position]!, judge(position))
    }
  }

  /** Puts a position in the lineup. `first` is the place of its first player among the lesson's. */
  private lineUp(lesson: Lesson, position: number, first: number): Table {
    const { lineup } = this
    const table = this.tableOf(lesson.casts[position]!, lesson.variants)
    const network = this.networks[kindOfCast(table.cast)]!
    lineup.count = lesson.alive[position]!
    for (let at = 0; at < lineup.count; at++)
      lineup.players[at]!.set(network, lesson.roles[first + at]!, this.rowOf(lesson, first + at, at))
    lineup.setUnits()
    return table
  }

  /** Adds the slopes that follow from the errors of the position in the lineup. */
  private blame({ starts, named }: Lesson, first: number, { table, slopes, cast }: Table): void {
    const { lineup, namedErrors } = this
    this.blameUnits(table, slopes)
    for (let at = 0; at < lineup.count; at++) {
      this.blamePlayer(at, kindOfCast(cast), this.blameTable(at, table, slopes))
      for (let entry = starts[first + at]!; entry < starts[first + at + 1]!; entry += 2) {
        const [place, amount] = [named[entry]! * NAMED, named[entry + 1]! / SCALE]
        for (let cell = 0; cell < NAMED; cell++) this.namedSlopes[place + cell]! += namedErrors[cell]! * amount
      }
    }
  }

  /** The row of one of a lesson's players, with today's numbers for their cards and character. */
  private rowOf({ rows, starts, named }: Lesson, player: number, at: number): Float64Array {
    const row = this.rows[at]!
    for (let cell = 0; cell < ROW; cell++) row[cell] = rows[player * ROW + cell]! * (1 / SCALE)
    for (let entry = starts[player]!; entry < starts[player + 1]!; entry += 2) {
      const [place, amount] = [named[entry]! * NAMED, named[entry + 1]! / SCALE]
      for (let cell = 0; cell < NAMED; cell++) row[cell]! += this.named[place + cell]! * amount
    }
    return row
  }

  private blameUnits(table: Float64Array, slopes: Float64Array): void {
    const { units } = this.lineup
    for (let unit = 0; unit < UNITS; unit++) {
      let blame = 0
      for (let side = 0; side < SIDES; side++) {
        const error = this.errors[side]!
        slopes[VOTES_AT + side * UNITS + unit]! += error * units[unit]!
        blame += error * table[VOTES_AT + side * UNITS + unit]!
      }
      this.unitErrors[unit] = blame * slopeAt(units[unit]!)
    }
  }

  /** Gives the slope of the player's strength, as far as it acts through the table. */
  private blameTable(at: number, table: Float64Array, slopes: Float64Array): number {
    const { role, strength } = this.lineup.players[at]!
    let slope = 0
    for (let side = 0; side < SIDES; side++) {
      const cell = cellOf(side, role)
      const error = this.plainErrors[side]! + this.errors[side]!
      slopes[cell]! += error
      slopes[cell + 1]! += error * (strength - USUAL_STRENGTH)
      slope += error * table[cell + 1]!
    }
    return slope
  }

  /** Leaves the errors of the player's named numbers in `namedErrors`. */
  private blamePlayer(at: number, kind: number, direct: number): void {
    const { unitErrors, traitErrors } = this
    const { role, traits } = this.lineup.players[at]!
    const slopes = this.slopes[kind]![role]!
    const back = this.backwards[kind]![role]!
    addSlopes(slopes.links, traits, unitErrors)
    setOutputs(traitErrors, unitErrors, back.links)
    traitErrors[0] = direct + traitErrors[0]! / STRENGTH_SPREAD
    for (let trait = 1; trait < TRAITS; trait++) traitErrors[trait]! *= slopeAt(traits[trait]!)
    addSlopes(slopes.traits, this.rows[at]!, traitErrors)
    setOutputs(this.namedErrors, traitErrors, back.traits)
  }

  private tableOf(cast: number, variants: string[]): Table {
    const key = `${cast} ${variants.join()}`
    const table = this.tables.get(key) ?? {
      cast,
      variants,
      table: tableFor(cast, variants, this.tuning.sides),
      slopes: new Float64Array(TABLE),
    }
    this.tables.set(key, table)
    return table
  }
}
