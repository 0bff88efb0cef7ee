import type { ClaimView, RefusalCode, RoomView } from '@shared/protocol'
import type { Handlers } from './inbox'
import { mayTakeSeat } from './insiders'
import type { Room } from './room'
import { handOver } from './seating'
import { personById, personByToken, type Claim } from './state'

// A request for a seat belongs to a token and is saved, so it outlasts a phone that locks and a host that restarts.

const MOST_CLAIMS = 16

function refusalOf(room: Room, { token, person }: Pick<Claim, 'token' | 'person'>): RefusalCode | undefined {
  const { state } = room
  const wanted = personById(state, person)
  const claimant = personByToken(state, token)
  if (!wanted) return 'no-such-person'
  if (claimant && (claimant === wanted || state.seats.includes(claimant))) return 'not-now'
  // A person's place goes to a device, and someone who was added on a friend's has none of their own.
  if (claimant?.device && !wanted.bot) return 'not-now'
  if (!mayTakeSeat(room, token, state.seats.indexOf(wanted))) return 'not-now'
  return wanted.bot && !claimant ? 'name-empty' : undefined
}

function isClaimantHere(room: Room): (holder: { token?: string }) => boolean {
  const isHere = room.presence.now()
  return (holder) => isHere(personByToken(room.state, holder.token) ?? holder)
}

const standing = (room: Room) => room.state.claims?.filter((claim) => !refusalOf(room, claim)) ?? []

/** What the host may answer, those who are here first. One who has gone cannot take the seat of one who is here. */
function answerable(room: Room): Claim[] {
  const waiting = standing(room).filter(({ state }) => state === 'waiting')
  const isHere = isClaimantHere(room)
  const fromAbsent = waiting.filter((claim) => !isHere(claim) && !isHere(personById(room.state, claim.person) ?? {}))
  return [...waiting.filter(isHere), ...fromAbsent]
}

function withdraw({ state }: Room, token: string): void {
  state.claims &&= state.claims.filter((claim) => claim.token !== token)
}

/** When there are too many, one that nobody is waiting on goes before the oldest does. */
function makeRoom(room: Room, claims: Claim[]): Claim[] {
  if (claims.length < MOST_CLAIMS) return claims
  const isHere = isClaimantHere(room)
  const dropped = claims.find((claim) => !isHere(claim) || claim.state === 'declined') ?? claims[0]
  return claims.filter((claim) => claim !== dropped)
}

export const claimMessages = (room: Room): Handlers<'claim' | 'answer-claim'> => ({
  claim({ person }, { token }) {
    const { state } = room
    if (token === undefined) return 'not-seated'
    if (person === null) return void withdraw(room, token)
    const refusal = refusalOf(room, { token, person })
    if (refusal) return refusal
    if (state.locked && personById(state, person)?.bot) return 'table-locked'
    withdraw(room, token)
    state.claimsMade = (state.claimsMade ?? 0) + 1
    state.claims = [...makeRoom(room, standing(room)), { id: `c${state.claimsMade}`, token, person, state: 'waiting' }]
  },

  'answer-claim'({ claim: id, approve }) {
    const claim = answerable(room).find((claim) => claim.id === id)
    const person = claim && personById(room.state, claim.person)
    if (!claim || !person) return 'no-such-person'
    if (!approve) return void (claim.state = 'declined')
    withdraw(room, claim.token)
    for (const screen of room.screens.holdersOf(person.token)) room.screens.replace(screen, { handedOver: true })
    handOver(room, person, claim.token)
  },
})

export function claimOf(room: Room, token: string | undefined): RoomView['claim'] {
  const claim = room.state.claims?.find((claim) => claim.token === token && !refusalOf(room, claim))
  return claim && { person: claim.person, state: claim.state }
}

export function waitingClaims(room: Room): ClaimView[] {
  const isHere = isClaimantHere(room)
  return answerable(room).map(({ id, token, person }) => ({
    id,
    person,
    name: personByToken(room.state, token)?.name,
    away: isHere({ token }) ? undefined : true,
  }))
}
