import { ROLES } from '../../engine/public'
import { RENEGADE, SHERIFF, sideOf, SIDES } from '../roles'
import type { Numbers } from '../tuning'

// Each side has a score, and its chance to win grows with e to that power. Every living player adds to each score: so much
// for being there, and so much for each unit of strength. Both amounts depend on the roles that are still alive.

/** A table holds the two amounts for each side and role. */
export const TABLE = 2 * SIDES * ROLES.length
export const cellOf = (side: number, role: number): number => 2 * (side * ROLES.length + role)

/** The strength of an ordinary player. */
export const USUAL_STRENGTH = 8

/** How many of each role are alive, as the digits of one number. */
export const castWith = (cast: number, role: number): number => cast + 10 ** (RENEGADE - role)
const countIn = (cast: number, role: number): number => Math.floor(cast / 10 ** (RENEGADE - role)) % 10

/** The learnt tables that add up to a cast's, each with its share in the amounts for strength. */
export function partsOf(cast: number): [name: string, share: number][] {
  const alive = ROLES.reduce((sum, _, role) => sum + countIn(cast, role), 0)
  return [
    [countIn(cast, SHERIFF) > 0 ? 'with a sheriff' : 'without a sheriff', Math.sqrt(4 / alive)],
    [`alive ${String(cast).padStart(ROLES.length, '0')}`, 1],
  ]
}

export function tableFor(cast: number, learnt: Numbers): Float64Array {
  const table = new Float64Array(TABLE)
  ROLES.forEach((_, role) => table.set([1, 0.14], cellOf(sideOf(role), role)))
  for (const [name, share] of partsOf(cast)) {
    learnt[name]?.forEach((amount, cell) => (table[cell]! += amount * (cell % 2 ? share : 1)))
  }
  return table
}

/** Sets each side's chance. `strengths` go with the `roles` of the living. */
export function setChances(
  chances: Float64Array,
  table: Float64Array,
  roles: ArrayLike<number>,
  strengths: ArrayLike<number>,
  alive: number,
): void {
  let total = 0
  for (let side = 0; side < SIDES; side++) {
    let score = 0
    let canWin = false
    for (let at = 0; at < alive; at++) {
      const role = roles[at]!
      const cell = cellOf(side, role)
      score += table[cell]! + table[cell + 1]! * (strengths[at]! - USUAL_STRENGTH)
      // The Outlaws win by the Sheriff's death, even from their graves.
      canWin ||= sideOf(role) === side || (role === SHERIFF && side !== sideOf(RENEGADE))
    }
    total += chances[side] = canWin ? Math.exp(score) : 0
  }
  for (let side = 0; side < SIDES; side++) chances[side] = chances[side]! / total
}
