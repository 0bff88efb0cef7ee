import type { Seat } from '../../engine/public'

/** One way in which the roles may lie, by seat, and how likely it is. */
export interface Case {
  readonly roles: readonly number[]
  weight: number
}

/** A chance for each role. */
export type Odds = number[]

function arrangements(roles: readonly number[], seats: number): number[][] {
  if (seats === 0) return [[]]
  return [...new Set(roles)].flatMap((role) => {
    const rest = roles.filter((_, index) => index !== roles.indexOf(role))
    return arrangements(rest, seats - 1).map((others) => [role, ...others])
  })
}

const arranged = new Map<string, number[][]>()

function allArrangements(roles: readonly number[], seats: number): number[][] {
  const key = `${seats} ${roles.join('')}`
  const all = arranged.get(key) ?? arrangements(roles, seats)
  arranged.set(key, all)
  return all
}

function merged(cases: Case[]): Case[] {
  const byRoles = new Map<string, Case>()
  for (const { roles, weight } of cases) {
    const key = roles.join('')
    byRoles.set(key, { roles, weight: weight + (byRoles.get(key)?.weight ?? 0) })
  }
  return [...byRoles.values()]
}

export function oddsOf(cases: readonly Case[], seats: number): Odds[] {
  let total = 0
  for (const { weight } of cases) total += weight
  const odds: Odds[] = []
  for (let seat = 0; seat < seats; seat++) {
    const own = [0, 0, 0, 0]
    for (const { roles, weight } of cases) own[roles[seat]!]! += weight
    for (let role = 0; role < own.length; role++) own[role]! /= total
    odds.push(own)
  }
  return odds
}

/** Everyone's odds, from `oddsGiven` a player's role and the weight of each role for that player. */
export function blended(given: readonly (Odds[] | undefined)[], weights: readonly number[]): Odds[] {
  const total = weights.reduce((sum, weight) => sum + weight)
  const odds: Odds[] = []
  given.forEach((seats, role) =>
    seats?.forEach((chances, seat) => {
      const sums = (odds[seat] ??= [0, 0, 0, 0])
      for (let each = 0; each < sums.length; each++) sums[each]! += (chances[each]! * weights[role]!) / total
    }),
  )
  return odds
}

/**
 * A probability for every assignment of roles, from public acts alone.
 * A player's own role enters only as a condition, so the same belief also says what others make of them.
 */
export class RoleBelief {
  private cases: Case[]

  constructor(
    dealt: readonly number[],
    private readonly seats: number,
  ) {
    this.cases = allArrangements(dealt, seats).map((roles) => ({ roles, weight: 1 }))
  }

  reveal(seat: Seat, role: number): void {
    const possible = this.cases.filter(({ roles }) => roles[seat] === role)
    // A position set up by hand can hold roles that no deal gives.
    if (possible.length === 0) this.change(seat, role)
    else this.cases = possible
  }

  /** A player is given another role in public. */
  change(seat: Seat, role: number): void {
    const changed = ({ roles, weight }: Case) => ({ roles: roles.map((old, at) => (at === seat ? role : old)), weight })
    this.cases = merged(this.cases.map(changed))
  }

  /** These players' roles are dealt among them anew. What was learnt about the other seats stands. */
  shuffle(seats: readonly Seat[]): void {
    const among = (roles: readonly number[]) => seats.map((seat) => roles[seat]!).sort()
    const dealt = (roles: readonly number[], order: number[]) => roles.map((old, at) => order[seats.indexOf(at)] ?? old)
    const alike = merged(this.cases.map(({ roles, weight }) => ({ roles: dealt(roles, among(roles)), weight })))
    this.cases = alike.flatMap(({ roles, weight }) => {
      const orders = allArrangements(among(roles), seats.length)
      return orders.map((order) => ({ roles: dealt(roles, order), weight: weight / orders.length }))
    })
  }

  /** Bayes' rule, for an act of `seat` that each role would make with the given likelihood. */
  update(seat: Seat, likelihood: readonly number[]): void {
    let total = 0
    for (const each of this.cases) total += each.weight *= likelihood[each.roles[seat]!]!
    // The floor keeps a long game from rounding the truth down to nothing.
    for (const each of this.cases) each.weight = Math.max(each.weight / total, 1e-30)
  }

  /** For each role, everyone's odds if `seat` holds it. They are undefined for a role that the seat cannot have. */
  oddsGiven(seat: Seat): (Odds[] | undefined)[] {
    const groups: Case[][] = [[], [], [], []]
    for (const each of this.cases) groups[each.roles[seat]!]!.push(each)
    return groups.map((cases) => (cases.length > 0 ? oddsOf(cases, this.seats) : undefined))
  }

  /** The cases as the player who holds a role sees them. */
  seenBy(seat: Seat, role: number): Case[] {
    const possible = this.cases.filter(({ roles }) => roles[seat] === role)
    if (possible.length > 0) return possible
    return this.cases.map(({ roles, weight }) => ({
      roles: roles.map((old, at) => (at === seat ? role : old)),
      weight,
    }))
  }

  /** Each seat's chance of each role, as the table sees it. */
  odds(): Odds[] {
    return oddsOf(this.cases, this.seats)
  }
}
