import { ROLES, type Seat } from '../../engine/public'
import type { Odds } from './role-belief'

// The same shot says one thing of a careful player and another of someone who fires at whoever is near.
// So a bot forms a view of each player's manner along with their role.

/** Each role played with care, and then each played without. */
export const KINDS = [false, true].flatMap((isCareless) => ROLES.map((_, role) => ({ role, isCareless })))

/** The share of players who are taken to be careless before they have done anything. */
const CARELESS = 1 / 4

/** For each seat and role, the chance that the player is careless if that is their role. */
export class Manners {
  private readonly careless: number[][] = []

  /** The odds of each of `KINDS`, from those of the roles. */
  kindsOf(seat: Seat, odds: Odds): number[] {
    const careless = this.of(seat)
    return KINDS.map(({ role, isCareless }) => odds[role]! * (isCareless ? careless[role]! : 1 - careless[role]!))
  }

  /** How likely each role is to make an act, from how likely each of `KINDS` is. */
  blend(seat: Seat, likelihood: readonly number[]): number[] {
    return this.of(seat).map(
      (chance, role) => (1 - chance) * likelihood[role]! + chance * likelihood[ROLES.length + role]!,
    )
  }

  /** Takes in an act, and gives its `blend` from before. */
  update(seat: Seat, likelihood: readonly number[]): number[] {
    const blended = this.blend(seat, likelihood)
    this.careless[seat] = this.of(seat).map(
      (chance, role) => (chance * likelihood[ROLES.length + role]!) / blended[role]!,
    )
    return blended
  }

  /** A player keeps their manner when they are dealt another role. `odds` are those of the old one. */
  detach(seat: Seat, odds: Odds): void {
    const chance = this.chanceOf(seat, odds)
    this.careless[seat] = ROLES.map(() => chance)
  }

  private chanceOf(seat: Seat, odds: Odds): number {
    return this.of(seat).reduce((sum, each, role) => sum + each * odds[role]!, 0)
  }

  isPlain(seat: Seat, odds: Odds): boolean {
    return Math.abs(this.chanceOf(seat, odds) - 0.5) > 0.49
  }

  of(seat: Seat): number[] {
    return (this.careless[seat] ??= ROLES.map(() => CARELESS))
  }
}
