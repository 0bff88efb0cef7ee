import { isSameName, scoresHandedOn } from '@shared/evening'
import { LIMITS } from '@shared/protocol'
import type { Room } from './room'
import { everyone, personById, personByToken, type Departure, type Person } from './state'

// A device that has lost its place is remembered, so that it can be told why, and so that its owner is still the same
// player if they come back.

export const departureOf = ({ state }: Room, token: string | undefined): Departure | undefined =>
  state.departures?.find((departure) => departure.token === token)

/** Call while the person still has their place. */
export function noteDeparture({ state, isPlaying }: Room, person: Person, why: Departure['why']): void {
  const { token, name, formerId, formerSeats = [] } = person
  if (token === undefined) return
  const seat = isPlaying ? state.seats.indexOf(person) : -1
  const seats = seat < 0 ? formerSeats : [...formerSeats, seat]
  const departure = { token, name, id: (seat < 0 && formerId) || person.id, why, seats }
  state.departures = [departure, ...(state.departures ?? [])].slice(0, LIMITS.watchers)
}

/** Links a person who has just joined to who they were, known by their device or else by their name. */
export function recognise(room: Room, person: Person): void {
  const { state } = room
  const departure =
    departureOf(room, person.token) ?? state.departures?.find(({ name }) => isSameName(name, person.name))
  if (!departure) return
  const { id, seats } = departure
  if (seats.length > 0) person.formerSeats = seats
  const isSomeoneElse = everyone(state).some((other) => other.formerId === id || (other.id === id && !other.left))
  if (!isSomeoneElse) person.formerId = id
}

/** Someone who left a game and now watches it still guesses as the player of their old seat. */
export const guesserOf = ({ state }: Room, person: Person): string =>
  person.formerId && !state.seats.includes(person) ? person.formerId : person.id

/** Forgets the departures of those who are back, and gives them their scores once their old seat has gone. */
export function settleReturns({ state, match }: Room): void {
  state.departures &&= state.departures.filter(({ token }) => !personByToken(state, token))
  for (const person of everyone(state)) {
    const { id, formerId } = person
    if (!formerId || personById(state, formerId)) continue
    state.scores &&= scoresHandedOn(state.scores, formerId, id)
    if (match && !match.ending) match.ledger.handOn(formerId, id)
    delete person.formerId
  }
}

export function forgetFormerSeats({ state }: Room): void {
  for (const person of everyone(state)) delete person.formerSeats
  for (const departure of state.departures ?? []) departure.seats = []
}
