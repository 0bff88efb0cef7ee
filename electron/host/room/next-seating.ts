import type { PersonId } from '@shared/protocol'
import { dueForTheBench, lastGame } from './bench'
import type { Room } from './room'
import { MAX_SEATS, seated, type Person, type RoomState } from './state'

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
  /** The game on the table is given up, so nobody makes way for having played it. */
  isAbandoned?: boolean
}

export const wantsSeat = (person: Person): boolean => !person.left && !person.watchOnly

/**
 * Where everyone would sit now. Those who left go. Whoever the host has called in, and then each in line who is
 * connected, takes the seat of someone whom the host has benched, or else a free one, a bot's, that of whoever has been
 * offline the longest, or one that the bench's rule frees. Those who are offline keep their place in line.
 */
export function nextSeating(room: Room, { isDeal, without = [], joiner, isAbandoned }: SeatingOptions = {}): Seating {
  const { state, presence } = room
  const isHere = presence.now()
  const last = isAbandoned ? undefined : lastGame(room)
  const hasJustPlayed = ({ id }: Person) => last?.players.includes(id) === true

  const seats = seated(state).filter(wantsSeat)
  const benched = seats.filter(({ plan }) => plan === 'sit-out')
  const unplanned = seats.filter(({ plan }) => !plan)
  const idle = [...unplanned.filter(({ bot }) => bot).reverse(), ...(isDeal ? presence.absent(unplanned) : [])]
  const due = dueForTheBench(state, seats, last).filter((person) => !idle.includes(person))
  const rotatedOut: Person[] = []

  const line = state.watchers.filter(wantsSeat)
  const calledIn = line.filter(({ plan }) => plan === 'play')
  for (const next of [...calledIn, ...line.filter((each) => !each.plan && (isHere(each) || each === joiner))]) {
    let displaced = benched.shift() ?? (seats.length < MAX_SEATS ? undefined : idle.shift())
    if (!displaced && seats.length >= MAX_SEATS && !hasJustPlayed(next)) {
      displaced = due.shift()
      if (displaced) rotatedOut.push(displaced)
    }
    if (displaced) seats[seats.indexOf(displaced)] = next
    else if (seats.length < MAX_SEATS) seats.push(next)
  }

  const players = seats.filter((person) => !benched.includes(person) && !without.includes(person.id))
  // Whoever has had their game goes to the end of the line. Whoever loses a seat without one stays at its head.
  const hadTheirGame = seated(state).filter((person) => person.plan === 'sit-out' && (!last || hasJustPlayed(person)))
  const atTheEnd = [...rotatedOut, ...hadTheirGame]
  const inOrder = [...seated(state).filter((person) => !atTheEnd.includes(person)), ...state.watchers, ...atTheEnd]
  return {
    seats: players,
    watchers: inOrder.filter((person) => !person.bot && !players.includes(person)),
    hasRoom: seats.length < MAX_SEATS || benched.length + idle.length + due.length > 0,
  }
}

export function reseat(room: Room, { seats, watchers } = nextSeating(room)): void {
  Object.assign(room.state, { seats, watchers })
}
