import type { Role } from '../engine/public'

export const FIRST_RATING = 1000
/** The most that one game can move a rating. */
const STAKE = 32
/** A lead of this many points multiplies the odds by ten. */
const SCALE = 400

interface Result {
  role: Role | undefined
  won: boolean
  rating: number
}

/** Elo for unequal roles: the odds begin at how often the role has won so far, so a Renegade's win is worth the most. */
export class Rater {
  private readonly records = new Map<Role | undefined, { wins: number; losses: number }>()

  /** Everyone's rating after a game. Games must come in the order in which they were played. */
  rate(table: readonly Result[]): number[] {
    const total = table.reduce((sum, { rating }) => sum + rating, 0)
    const ratings = table.map(({ role, won, rating }) => {
      const { wins, losses } = this.recordOf(role)
      const lead = rating - (total - rating) / (table.length - 1)
      const odds = (wins / losses) * 10 ** (lead / SCALE)
      return rating + STAKE * (Number(won) - odds / (1 + odds))
    })
    for (const { role, won } of table) this.recordOf(role)[won ? 'wins' : 'losses']++
    return ratings
  }

  /** Every role begins as if it had won two games of five, so that the first results do not decide its odds. With no roles they are even. */
  private recordOf(role: Role | undefined) {
    const record = this.records.get(role) ?? { wins: 2, losses: role ? 3 : 2 }
    this.records.set(role, record)
    return record
  }
}
