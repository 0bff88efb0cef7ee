import type { PersonId } from '@shared/protocol'
import type { Room } from './room'
import { everyone, MAX_SEATS, type Person, type RoomState } from './state'

export interface Seating extends Pick<RoomState, 'seats' | 'watchers'> {
  /** One more person who came now would get a seat. */
  hasRoom: boolean
}

interface SeatingOptions {
  /** A locked phone must not cost its owner their place in the lobby, so the absent give way only at the deal. */
  isDeal?: boolean
  /** Taken out last, so that leaving one person out deals in nobody whom the host was not shown. */
  without?: readonly PersonId[]
  /** Counts as connected. */
  joiner?: Person
}

/**
 * Where everyone would sit now. Those who left go, and each latecomer who is connected takes a free seat, or else a
 * bot's, or else that of whoever has been offline the longest. Offline latecomers keep their place in line.
 */
export function nextSeating({ state, presence }: Room, { isDeal, without = [], joiner }: SeatingOptions = {}): Seating {
  const isHere = presence.now()
  const wantsSeat = (person: Person) => !person.left && !person.watchOnly
  const seats = state.seats.filter(wantsSeat)
  const givingWay = [...seats.filter(({ bot }) => bot).reverse(), ...(isDeal ? presence.absent(seats) : [])]

  for (const latecomer of state.watchers.filter((each) => wantsSeat(each) && (isHere(each) || each === joiner))) {
    const displaced = seats.length < MAX_SEATS ? undefined : givingWay.shift()
    if (displaced) seats[seats.indexOf(displaced)] = latecomer
    else if (seats.length < MAX_SEATS) seats.push(latecomer)
  }
  const players = seats.filter(({ id }) => !without.includes(id))
  const watchers = everyone(state).filter((person) => !person.bot && !players.includes(person))
  return { seats: players, watchers, hasRoom: seats.length < MAX_SEATS || givingWay.length > 0 }
}

export function reseat(room: Room, { seats, watchers } = nextSeating(room)): void {
  Object.assign(room.state, { seats, watchers })
}
