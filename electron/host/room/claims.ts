import type { ClaimView, PersonId, RefusalCode, RoomView } from '@shared/protocol'
import { personById, personByToken, type Person, type Table } from './table'

const MOST_CLAIMS = 16

interface Claim {
  id: string
  token: string
  person: PersonId
  state: 'waiting' | 'declined'
}

/** Requests for a seat. They belong to a token, so they outlast a phone that locks while it waits. */
export class Claims {
  private claims: Claim[] = []
  private made = 0

  constructor(private readonly table: Table) {}

  ask(token: string, person: PersonId): RefusalCode | undefined {
    const refusal = this.refusal({ token, person })
    if (refusal) return refusal
    if (this.table.locked && personById(this.table, person)?.bot) return 'table-locked'
    this.withdraw(token)
    this.claims.push({ id: `c${++this.made}`, token, person, state: 'waiting' })
    this.claims = this.claims.slice(-MOST_CLAIMS)
  }

  withdraw(token: string): void {
    this.claims = this.claims.filter((claim) => claim.token !== token)
  }

  /** Closes a claim. Undefined when it no longer stands. */
  answer(id: string, approve: boolean): { token: string; person: Person } | undefined {
    const claim = this.standing().find((claim) => claim.id === id && claim.state === 'waiting')
    const person = claim && personById(this.table, claim.person)
    if (!claim || !person) return undefined
    if (approve) this.withdraw(claim.token)
    else claim.state = 'declined'
    return { token: claim.token, person }
  }

  of(token: string | undefined): RoomView['claim'] {
    const claim = this.standing().find((claim) => claim.token === token)
    return claim && { person: claim.person, state: claim.state }
  }

  waiting(): ClaimView[] {
    return this.standing()
      .filter(({ state }) => state === 'waiting')
      .map(({ id, token, person }) => ({ id, person, name: personByToken(this.table, token)?.name }))
  }

  private standing(): Claim[] {
    return this.claims.filter((claim) => !this.refusal(claim))
  }

  private refusal({ token, person }: Pick<Claim, 'token' | 'person'>): RefusalCode | undefined {
    const wanted = personById(this.table, person)
    const claimant = personByToken(this.table, token)
    if (!wanted) return 'no-such-person'
    if (claimant && (claimant === wanted || this.table.seats.includes(claimant))) return 'not-now'
    return wanted.bot && !claimant ? 'name-empty' : undefined
  }
}
