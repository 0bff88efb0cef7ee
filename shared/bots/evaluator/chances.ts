import { ROLES } from '../../engine/public'
import { RENEGADE, SHERIFF, sideOf, SIDES } from '../roles'
import type { Numbers } from '../tuning'
import { squashed, TABLE_KINDS, tableKind, UNITS, USUAL_STRENGTH, type Profile } from './network'

// Each side has a score, and its chance to win grows with e to that power. Every living player adds to each score: so much
// for being there, and so much for each unit of strength. Both amounts depend on the roles that are still alive.
// The network's units add the rest.

/** A table holds the two amounts for each side and role, and from here on each unit's vote for each side. */
export const VOTES_AT = 2 * SIDES * ROLES.length
export const TABLE = VOTES_AT + SIDES * UNITS
export const cellOf = (side: number, role: number): number => 2 * (side * ROLES.length + role)

export const isForStrength = (cell: number): boolean => cell < VOTES_AT && cell % 2 === 1

export const MOST_SEATS = 8
const DIGITS = [1000, 100, 10, 1]

/** How many of each role are alive, as the digits of one number. */
export const castWith = (cast: number, role: number): number => cast + DIGITS[role]!
const countIn = (cast: number, role: number): number => Math.floor(cast / DIGITS[role]!) % 10
export const kindOfCast = (cast: number): number => tableKind(countIn(cast, SHERIFF) > 0)

/** The learnt tables that add up to a cast's, each with its share in the amounts for strength. */
export function partsOf(cast: number, variants: readonly string[]): [name: string, share: number][] {
  const alive = ROLES.reduce((sum, _, role) => sum + countIn(cast, role), 0)
  return [
    ...[TABLE_KINDS[kindOfCast(cast)]!, ...variants].map((name): [string, number] => [name, Math.sqrt(4 / alive)]),
    [`alive ${String(cast).padStart(ROLES.length, '0')}`, 1],
  ]
}

export function tableFor(cast: number, variants: readonly string[], learnt: Numbers): Float64Array {
  const table = new Float64Array(TABLE)
  ROLES.forEach((_, role) => table.set([1, 0.14], cellOf(sideOf(role), role)))
  for (const [name, share] of partsOf(cast, variants)) {
    learnt[name]?.forEach((amount, cell) => (table[cell]! += amount * (isForStrength(cell) ? share : 1)))
  }
  return table
}

/** The living players of one position, and what follows from them. */
export class Lineup {
  count = 0
  readonly players: Profile[] = []
  readonly units = new Float64Array(UNITS)
  readonly chances = new Float64Array(SIDES)

  setUnits(): void {
    const { count, players, units } = this
    for (let unit = 0; unit < UNITS; unit += 4) {
      // prettier-ignore
      let a = 0, b = 0, c = 0, d = 0
      for (let at = 0; at < count; at++) {
        const { pushes } = players[at]!
        a += pushes[unit]!
        b += pushes[unit + 1]!
        c += pushes[unit + 2]!
        d += pushes[unit + 3]!
      }
      units[unit] = squashed(a)
      units[unit + 1] = squashed(b)
      units[unit + 2] = squashed(c)
      units[unit + 3] = squashed(d)
    }
  }

  /** `say` is how much the units count. With none, the strengths alone decide. */
  setChances(table: Float64Array, say: number): void {
    const { count, players, units, chances } = this
    let total = 0
    for (let side = 0; side < SIDES; side++) {
      let score = 0
      let canWin = false
      for (let at = 0; at < count; at++) {
        const { role, strength } = players[at]!
        const cell = cellOf(side, role)
        score += table[cell]! + table[cell + 1]! * (strength - USUAL_STRENGTH)
        // The Outlaws win by the Sheriff's death, even from their graves.
        canWin ||= sideOf(role) === side || (role === SHERIFF && side !== sideOf(RENEGADE))
      }
      for (let unit = 0; say > 0 && unit < UNITS; unit++)
        score += say * units[unit]! * table[VOTES_AT + side * UNITS + unit]!
      total += chances[side] = canWin ? Math.exp(score) : 0
    }
    for (let side = 0; side < SIDES; side++) chances[side] = chances[side]! / total
  }
}
