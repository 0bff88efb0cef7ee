import { cellOf, kindOfCast, Lineup, MOST_SEATS, TABLE, tableFor } from '@shared/bots/evaluator/chances'
import { AT, ROW } from '@shared/bots/evaluator/measures'
import * as net from '@shared/bots/evaluator/network'
import { SIDES } from '@shared/bots/roles'
import { untuned, type Tuning } from '@shared/bots/tuning'
import type { Lesson } from './study'

const { DRIVES, DRIVES_AT, PROFILE, STRENGTH_SPREAD, TRAITS, UNITS, USUAL_STRENGTH, slopeAt } = net

interface Table {
  cast: number
  variants: string[]
  kind: string
  table: Float64Array
  slopes: Float64Array
}

function entryOf<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (!map.has(key)) map.set(key, make())
  return map.get(key)!
}

/** The slopes of some games, at the tuning as it stood before them. */
export class Batch {
  /** The summed surprise at the winner. */
  loss = 0
  readonly tables = new Map<string, Table>()
  readonly networks = new Map<string, { network: net.Network; slopes: net.Network }>()
  readonly namedSlopes: Float64Array
  private readonly named: Float64Array
  private readonly rows = new Float64Array(MOST_SEATS * ROW)
  private readonly lineup = new Lineup(new Float64Array(MOST_SEATS * PROFILE))
  private readonly errors = new Float64Array(SIDES)
  private readonly unitErrors = new Float64Array(UNITS)
  private readonly driveErrors = new Float64Array(DRIVES)

  constructor(
    private readonly tuning: Tuning,
    ids: string[],
  ) {
    this.named = Float64Array.from(ids.flatMap((id) => tuning.named[id] ?? [0, 0]))
    this.namedSlopes = new Float64Array(this.named.length)
  }

  /** TD(λ): a position's chances are drawn towards a blend of those of the positions after it, and of who won. */
  add({ winner, variants, casts, alive, roles, rows, counts, named }: Lesson, lambda: number): void {
    const { lineup, errors } = this
    const target = Float64Array.from({ length: SIDES }, (_, side) => Number(side === winner))
    let [first, firstEntry] = [roles.length, named.length]
    let last: Table | undefined
    for (let position = casts.length - 1; position >= 0; position--) {
      if (last?.cast !== casts[position]) last = this.tableOf(casts[position]!, variants)
      const { table, slopes: tableSlopes, kind } = last!
      const { network, slopes } = this.networkOf(kind)
      first -= lineup.count = alive[position]!
      this.rows.set(rows.subarray(first * ROW, (first + lineup.count) * ROW))
      for (let at = lineup.count - 1; at >= 0; at--) {
        for (let left = counts[first + at]!; left > 0; left--) {
          firstEntry -= 2
          this.rows[at * ROW + AT.named]! += this.named[named[firstEntry]!]! * named[firstEntry + 1]!
        }
        lineup.roles[at] = roles[first + at]!
        lineup.places[at] = at * PROFILE
        net.setProfile(lineup.profiles, at * PROFILE, network.byRole[roles[first + at]!]!, this.rows, at * ROW)
      }
      lineup.setChances(table, network.votes)
      this.loss -= Math.log(Math.max(1e-6, lineup.chances[winner]!))
      for (let side = 0; side < SIDES; side++) {
        errors[side] = lineup.chances[side]! - target[side]!
        target[side] = lambda * target[side]! + (1 - lambda) * lineup.chances[side]!
      }
      this.blameUnits(network.votes, slopes.votes)
      for (let at = 0, entry = firstEntry; at < lineup.count; at++) {
        const role = lineup.roles[at]!
        const direct = this.blameTable(at, table, tableSlopes)
        const slope = this.blamePlayer(at, direct, network.byRole[role]!, slopes.byRole[role]!)
        for (let left = counts[first + at]!; left > 0; left--, entry += 2)
          this.namedSlopes[named[entry]!]! += slope * named[entry + 1]!
      }
    }
  }

  private blameUnits(votes: Float64Array, slopes: Float64Array): void {
    const { errors, lineup } = this
    for (let unit = 0; unit < UNITS; unit++) {
      let error = 0
      for (let side = 0; side < SIDES; side++) {
        slopes[unit * SIDES + side]! += errors[side]! * lineup.units[unit]!
        error += errors[side]! * votes[unit * SIDES + side]!
      }
      this.unitErrors[unit] = error * slopeAt(lineup.units[unit]!)
    }
  }

  /** Gives the slope of the player's strength, as far as it acts through the table. */
  private blameTable(at: number, table: Float64Array, slopes: Float64Array): number {
    const { errors, lineup } = this
    let slope = 0
    for (let side = 0; side < SIDES; side++) {
      const cell = cellOf(side, lineup.roles[at]!)
      slopes[cell]! += errors[side]!
      slopes[cell + 1]! += errors[side]! * (lineup.strengthOf(at) - USUAL_STRENGTH)
      slope += errors[side]! * table[cell + 1]!
    }
    return slope
  }

  /** Gives the whole slope of the player's strength. */
  private blamePlayer(at: number, direct: number, layers: net.Layers, slopes: net.Layers): number {
    const { unitErrors, driveErrors, rows } = this
    const { profiles } = this.lineup
    const drives = at * PROFILE + DRIVES_AT
    for (let drive = 0; drive < DRIVES; drive++) {
      const amount = profiles[drives + drive]!
      let error = 0
      for (let unit = 0; unit < UNITS; unit++) {
        slopes.links[drive * UNITS + unit]! += unitErrors[unit]! * amount
        error += unitErrors[unit]! * layers.links[drive * UNITS + unit]!
      }
      driveErrors[drive] = drive < TRAITS ? error * slopeAt(amount) : error
    }
    let lead = driveErrors[TRAITS]!
    for (let trait = 0; trait < TRAITS; trait++) {
      slopes.traits[AT.named * TRAITS + trait]! += driveErrors[trait]! * profiles[drives + TRAITS]!
      lead += driveErrors[trait]! * layers.traits[AT.named * TRAITS + trait]!
    }
    const slope = direct + lead / STRENGTH_SPREAD
    for (let cell = AT.named + 1; cell < ROW; cell++) {
      const amount = rows[at * ROW + cell]!
      if (amount === 0) continue
      slopes.strength[cell]! += slope * amount
      for (let trait = 0; trait < TRAITS; trait++) slopes.traits[cell * TRAITS + trait]! += driveErrors[trait]! * amount
    }
    return slope
  }

  private tableOf(cast: number, variants: string[]): Table {
    return entryOf(this.tables, `${cast} ${variants.join()}`, () => ({
      cast,
      variants,
      table: tableFor(cast, variants, this.tuning.sides),
      slopes: new Float64Array(TABLE),
      kind: kindOfCast(cast),
    }))
  }

  private networkOf(kind: string) {
    return entryOf(this.networks, kind, () => {
      const slopes = net.networkOf(untuned(), kind)
      for (const { strength } of slopes.byRole) strength.fill(0)
      return { network: net.networkOf(this.tuning, kind), slopes }
    })
  }
}
