import { ROLES } from '../../engine/public'
import { SIDES } from '../roles'
import type { Tuning } from '../tuning'
import { AT, MEASURE_NAMES, MEASURES, ROW } from './measures'

// A sum of strengths cannot say that guns are worth more to those who will live to fire them, or that the weakest of a side
// matters most. A small network adds that: measures make a player's traits, and everyone's traits drive a few units.
// Both are bounded, so in a position unlike any that tuning has met, the plain strengths decide.

export const TRAITS = 4
export const UNITS = 12
/** What drives the units: the traits, the strength, and being there at all. */
export const DRIVES = TRAITS + 2
/** A player's profile is their strength, then their push on each unit, then their drives. */
export const PROFILE = 1 + UNITS + DRIVES
export const DRIVES_AT = 1 + UNITS

/** The strength of an ordinary player. */
export const USUAL_STRENGTH = 8
export const STRENGTH_SPREAD = 5

export const squashed = (sum: number): number => sum / Math.sqrt(1 + sum * sum)
/** The slope of `squashed`, from its result. */
export function slopeAt(result: number): number {
  const rest = 1 - result * result
  return rest * Math.sqrt(rest)
}

/** The numbers of one role. */
export interface Layers {
  strength: Float64Array
  /** `TRAITS` for each measure. In the place of `named` stand those of the whole strength. */
  traits: Float64Array
  /** `UNITS` for each drive. */
  links: Float64Array
}

export interface Network {
  byRole: Layers[]
  /** `SIDES` for each unit. */
  votes: Float64Array
}

export const tableKind = (hasSheriff: boolean): string => (hasSheriff ? 'with a sheriff' : 'without a sheriff')

export function strengthWeights(role: number | undefined, { measures }: Tuning): Float64Array {
  const weights = new Float64Array(ROW)
  MEASURE_NAMES.forEach((name, at) => {
    const learnt = measures[name]
    weights[at] = MEASURES[name] + (learnt?.[0] ?? 0) + (role === undefined ? 0 : (learnt?.[1 + role] ?? 0))
  })
  return weights
}

function filled(length: number, numbers: number[] = []): Float64Array {
  const array = new Float64Array(length)
  array.set(numbers)
  return array
}

export function networkOf(tuning: Tuning, kind: string): Network {
  const byRole = ROLES.map((name, role): Layers => {
    const traits = new Float64Array(ROW * TRAITS)
    MEASURE_NAMES.forEach((measure, at) => {
      const learnt = tuning.traits[measure]
      for (let trait = 0; learnt && trait < TRAITS; trait++)
        traits[at * TRAITS + trait] = learnt[trait]! + learnt[(1 + role) * TRAITS + trait]!
    })
    const links = filled(DRIVES * UNITS, tuning.units[`${name} ${kind}`])
    return { strength: strengthWeights(role, tuning), traits, links }
  })
  return { byRole, votes: filled(UNITS * SIDES, tuning.units[`votes ${kind}`]) }
}

/** Writes the profile of the row that begins at `row` into `profiles`, from `at` on. */
export function setProfile(profiles: Float64Array, at: number, layers: Layers, rows: Float64Array, row: number): void {
  const { strength: weights, traits, links } = layers
  const drives = at + DRIVES_AT
  profiles.fill(0, at, at + PROFILE)
  let strength = rows[row + AT.named]!
  for (let cell = AT.named + 1; cell < ROW; cell++) {
    const amount = rows[row + cell]!
    if (amount === 0) continue
    strength += amount * weights[cell]!
    for (let trait = 0; trait < TRAITS; trait++) profiles[drives + trait]! += amount * traits[cell * TRAITS + trait]!
  }
  const lead = (strength - USUAL_STRENGTH) / STRENGTH_SPREAD
  for (let trait = 0; trait < TRAITS; trait++)
    profiles[drives + trait] = squashed(profiles[drives + trait]! + lead * traits[AT.named * TRAITS + trait]!)
  profiles[at] = strength
  profiles[drives + TRAITS] = lead
  profiles[drives + TRAITS + 1] = 1
  for (let drive = 0; drive < DRIVES; drive++) {
    const amount = profiles[drives + drive]!
    for (let unit = 0; unit < UNITS; unit++) profiles[at + 1 + unit]! += amount * links[drive * UNITS + unit]!
  }
}
