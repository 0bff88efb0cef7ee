import type { Seat } from '@shared/engine/public'
import { isOut } from '@shared/evening'
import { departureOf } from './departures'
import type { Room } from './room'
import { personByToken } from './state'

/**
 * Whether a device may have been shown every hand and role of the running game. Its owner then neither scores nor takes
 * a seat in it, even after leaving and joining again.
 */
export function isInsider(room: Room, token: string | undefined): boolean {
  const { match, state } = room
  if (!match?.opensHands || match.isOver) return false
  const person = personByToken(state, token)
  const seat = person ? state.seats.indexOf(person) : -1
  const held = seat >= 0 ? [seat] : ((person ? person.formerSeats : departureOf(room, token)?.seats) ?? [])
  return held.some((each) => isOut(match.view(), each))
}

/** An insider may take only a seat that is out. In a watcher's place (seat -1) they would no longer be known as one. */
export const mayTakeSeat = (room: Room, token: string, seat: Seat): boolean =>
  !room.match || !isInsider(room, token) || (seat >= 0 && isOut(room.match.view(), seat))
