import { ROLES, type Role, type Seat } from '../../engine/public'

/** A number for each role. */
export type ByRole = Record<Role, number>

export const expected = (odds: ByRole, values: ByRole): number =>
  odds.sheriff * values.sheriff +
  odds.deputy * values.deputy +
  odds.outlaw * values.outlaw +
  odds.renegade * values.renegade

/** One way in which the roles may have been dealt, as indices into `ROLES`. */
type Assignment = readonly number[]

function arrangements(roles: readonly number[], seats: number): Assignment[] {
  if (seats === 0) return [[]]
  return [...new Set(roles)].flatMap((role) => {
    const rest = roles.filter((_, index) => index !== roles.indexOf(role))
    return arrangements(rest, seats - 1).map((others) => [role, ...others])
  })
}

const arranged = new Map<string, Assignment[]>()

/**
 * A probability for every assignment of roles, from public acts alone.
 * A player's own role enters only as a condition, so the same belief also says what others make of them.
 */
export class RoleBelief {
  private cases: { roles: Assignment; weight: number }[]

  constructor(
    dealt: readonly Role[],
    private readonly seats: number,
  ) {
    const key = `${seats} ${dealt.join()}`
    const indices = dealt.map((role) => ROLES.indexOf(role))
    const all = arranged.get(key) ?? arrangements(indices, seats)
    arranged.set(key, all)
    this.cases = all.map((roles) => ({ roles, weight: 1 }))
  }

  reveal(seat: Seat, role: Role): void {
    const index = ROLES.indexOf(role)
    const possible = this.cases.filter(({ roles }) => roles[seat] === index)
    // A position set up by hand can hold roles that no deal gives.
    const forced = (roles: Assignment) => roles.map((each, at) => (at === seat ? index : each))
    this.cases = possible.length > 0 ? possible : this.cases.map((each) => ({ ...each, roles: forced(each.roles) }))
  }

  /** Bayes' rule, for an act of `seat` that each role would make with the given likelihood. */
  update(seat: Seat, likelihood: ByRole): void {
    const factors = ROLES.map((role) => likelihood[role])
    let total = 0
    for (const each of this.cases) total += each.weight *= factors[each.roles[seat] ?? 0] ?? 1
    // The floor keeps a long game from rounding the truth down to nothing.
    for (const each of this.cases) each.weight = Math.max(each.weight / total, 1e-30)
  }

  /** Each seat's chance of each role, as seen by `seat` if it holds `role`. Without a role, as the table sees it. */
  odds(seat?: Seat, role?: Role): ByRole[] {
    const given = role ? ROLES.indexOf(role) : -1
    const sums = new Array<number>(this.seats * ROLES.length).fill(0)
    let total = 0
    for (const { roles, weight } of this.cases) {
      if (seat !== undefined && roles[seat] !== given) continue
      total += weight
      for (let at = 0; at < this.seats; at++) {
        const cell = at * ROLES.length + (roles[at] ?? 0)
        sums[cell] = (sums[cell] ?? 0) + weight
      }
    }
    if (total === 0 && seat !== undefined) return this.odds()
    const odds: ByRole[] = []
    const share = (cell: number) => (sums[cell] ?? 0) / total
    for (let cell = 0; cell < sums.length; cell += ROLES.length) {
      odds.push({ sheriff: share(cell), deputy: share(cell + 1), outlaw: share(cell + 2), renegade: share(cell + 3) })
    }
    return odds
  }
}
