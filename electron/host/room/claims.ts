import type { ClaimView, PersonId, RefusalCode, RoomView } from '@shared/protocol'
import type { Handlers } from './inbox'
import type { Room } from './room'
import { handOver } from './seating'
import { personById, personByToken } from './state'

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

  constructor(private readonly room: Room) {}

  readonly messages: Handlers<'claim' | 'answer-claim'> = {
    claim: ({ person }, { token }) => {
      if (token === undefined) return 'not-seated'
      return person === null ? void this.withdraw(token) : this.ask(token, person)
    },

    'answer-claim': ({ claim: id, approve }) => {
      const { state, screens } = this.room
      const claim = this.standing().find((claim) => claim.id === id && claim.state === 'waiting')
      const person = claim && personById(state, claim.person)
      if (!claim || !person) return 'no-such-person'
      if (!approve) return void (claim.state = 'declined')
      this.withdraw(claim.token)
      for (const screen of screens.holdersOf(person.token)) screens.replace(screen)
      handOver(state, person, claim.token)
    },
  }

  private ask(token: string, person: PersonId): RefusalCode | undefined {
    const refusal = this.refusal({ token, person })
    if (refusal) return refusal
    if (this.room.state.locked && personById(this.room.state, person)?.bot) return 'table-locked'
    this.withdraw(token)
    this.claims.push({ id: `c${++this.made}`, token, person, state: 'waiting' })
    this.claims = this.claims.slice(-MOST_CLAIMS)
  }

  private withdraw(token: string): void {
    this.claims = this.claims.filter((claim) => claim.token !== token)
  }

  of(token: string | undefined): RoomView['claim'] {
    const claim = this.standing().find((claim) => claim.token === token)
    return claim && { person: claim.person, state: claim.state }
  }

  waiting(): ClaimView[] {
    return this.standing()
      .filter(({ state }) => state === 'waiting')
      .map(({ id, token, person }) => ({ id, person, name: personByToken(this.room.state, token)?.name }))
  }

  private standing(): Claim[] {
    return this.claims.filter((claim) => !this.refusal(claim))
  }

  private refusal({ token, person }: Pick<Claim, 'token' | 'person'>): RefusalCode | undefined {
    const wanted = personById(this.room.state, person)
    const claimant = personByToken(this.room.state, token)
    if (!wanted) return 'no-such-person'
    if (claimant && (claimant === wanted || this.room.state.seats.includes(claimant))) return 'not-now'
    return wanted.bot && !claimant ? 'name-empty' : undefined
  }
}
