import { ROLES } from '../../engine/public'
import { layerOf, setOutputs } from '../layer'
import type { Tuning } from '../tuning'
import { MEASURE_NAMES, MEASURES } from './measures'

// A sum of strengths cannot say that guns are worth more to those who will live to fire them, or that the weakest of a side
// matters most. A small network adds that: measures make a player's traits, and everyone's traits drive some units.
// Both are bounded, so in a position unlike any that tuning has met, the plain strengths decide.

/** The first is the player's strength. */
export const TRAITS = 24
export const TRAIT_NAMES = Array.from({ length: TRAITS }, (_, at) => `trait ${at}`)
export const UNITS = 24

/** The strength of an ordinary player. */
export const USUAL_STRENGTH = 8
export const STRENGTH_SPREAD = 5

export const squashed = (sum: number): number => sum / Math.sqrt(1 + sum * sum)
/** The slope of `squashed`, from its result. */
export function slopeAt(result: number): number {
  const rest = 1 - result * result
  return rest * Math.sqrt(rest)
}

/** A role means something else at a table with no Sheriff. */
export const TABLE_KINDS = ['with a sheriff', 'without a sheriff']
export const tableKind = (hasSheriff: boolean): number => Number(!hasSheriff)

/** A measure's or a trait's list has a part for anyone, and then one for each role at each kind of table. */
export const partsFor = (kind: number, role: number): number[] => [0, 1 + kind * ROLES.length + role]

/** The weights of one role. */
export interface Layers {
  /** `TRAITS` for each measure. */
  traits: Float64Array
  /** `UNITS` for each trait. */
  links: Float64Array
}

/** The layers of each role. */
export const networkOf = ({ measures, units }: Tuning, kind: number): Layers[] =>
  ROLES.map((_, role) => {
    const traits = layerOf(measures, MEASURE_NAMES, partsFor(kind, role), TRAITS)
    MEASURE_NAMES.forEach((name, at) => (traits[at * TRAITS]! += MEASURES[name]))
    return { traits, links: layerOf(units, TRAIT_NAMES, partsFor(kind, role), UNITS) }
  })

/** What each measure adds to the strength of a player of any role. */
export const commonWeights = ({ measures }: Tuning): Float64Array =>
  Float64Array.from(MEASURE_NAMES, (name) => MEASURES[name] + (measures[name]?.[0] ?? 0))

/** What the network makes of one player in one role. */
export class Profile {
  role = 0
  strength = 0
  readonly traits = new Float64Array(TRAITS)
  /** What the player adds to each unit. */
  readonly pushes = new Float64Array(UNITS)

  set(network: readonly Layers[], role: number, row: Float64Array): void {
    const { traits } = this
    this.role = role
    setOutputs(traits, row, network[role]!.traits)
    this.strength = traits[0]!
    traits[0] = (this.strength - USUAL_STRENGTH) / STRENGTH_SPREAD
    for (let trait = 1; trait < TRAITS; trait++) traits[trait] = squashed(traits[trait]!)
    setOutputs(this.pushes, traits, network[role]!.links)
  }
}
