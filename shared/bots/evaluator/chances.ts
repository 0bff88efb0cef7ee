import { ROLES } from '../../engine/public'
import { RENEGADE, SHERIFF, sideOf, SIDES } from '../roles'
import type { Numbers } from '../tuning'
import { squashed, tableKind, UNITS, USUAL_STRENGTH } from './network'

// Each side has a score, and its chance to win grows with e to that power. Every living player adds to each score: so much
// for being there, and so much for each unit of strength. Both amounts depend on the roles that are still alive.
// The network's units add the rest.

/** A table holds the two amounts for each side and role. */
export const TABLE = 2 * SIDES * ROLES.length
export const cellOf = (side: number, role: number): number => 2 * (side * ROLES.length + role)

export const MOST_SEATS = 8
const DIGITS = [1000, 100, 10, 1]

/** How many of each role are alive, as the digits of one number. */
export const castWith = (cast: number, role: number): number => cast + DIGITS[role]!
const countIn = (cast: number, role: number): number => Math.floor(cast / DIGITS[role]!) % 10
export const kindOfCast = (cast: number): string => tableKind(countIn(cast, SHERIFF) > 0)

/** The learnt tables that add up to a cast's, each with its share in the amounts for strength. */
export function partsOf(cast: number, variants: readonly string[]): [name: string, share: number][] {
  const alive = ROLES.reduce((sum, _, role) => sum + countIn(cast, role), 0)
  return [
    ...[kindOfCast(cast), ...variants].map((name): [string, number] => [name, Math.sqrt(4 / alive)]),
    [`alive ${String(cast).padStart(ROLES.length, '0')}`, 1],
  ]
}

export function tableFor(cast: number, variants: readonly string[], learnt: Numbers): Float64Array {
  const table = new Float64Array(TABLE)
  ROLES.forEach((_, role) => table.set([1, 0.14], cellOf(sideOf(role), role)))
  for (const [name, share] of partsOf(cast, variants)) {
    learnt[name]?.forEach((amount, cell) => (table[cell]! += amount * (cell % 2 ? share : 1)))
  }
  return table
}

/** The living players of one position, and what follows from them. */
export class Lineup {
  count = 0
  readonly roles = new Uint8Array(MOST_SEATS)
  /** Where each one's profile begins. */
  readonly places = new Uint16Array(MOST_SEATS)
  readonly units = new Float64Array(UNITS)
  readonly chances = new Float64Array(SIDES)

  constructor(readonly profiles: Float64Array) {}

  strengthOf(at: number): number {
    return this.profiles[this.places[at]!]!
  }

  setChances(table: Float64Array, votes: Float64Array): void {
    const { count, roles, places, profiles, units, chances } = this
    for (let unit = 0; unit < UNITS; unit++) {
      let sum = 0
      for (let at = 0; at < count; at++) sum += profiles[places[at]! + 1 + unit]!
      units[unit] = squashed(sum)
    }
    let total = 0
    for (let side = 0; side < SIDES; side++) {
      let score = 0
      let canWin = false
      for (let at = 0; at < count; at++) {
        const role = roles[at]!
        const cell = cellOf(side, role)
        score += table[cell]! + table[cell + 1]! * (profiles[places[at]!]! - USUAL_STRENGTH)
        // The Outlaws win by the Sheriff's death, even from their graves.
        canWin ||= sideOf(role) === side || (role === SHERIFF && side !== sideOf(RENEGADE))
      }
      for (let unit = 0; unit < UNITS; unit++) score += units[unit]! * votes[unit * SIDES + side]!
      total += chances[side] = canWin ? Math.exp(score) : 0
    }
    for (let side = 0; side < SIDES; side++) chances[side] = chances[side]! / total
  }
}
