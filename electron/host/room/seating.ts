import { LIMITS, type BotLevel, type PersonId, type RefusalCode } from '@shared/protocol'
import { noteDeparture, recognise } from './departures'
import { dealFace } from './faces'
import { freeBotName, nameRefusal, tidyName } from './names'
import { nextSeating, reseat } from './next-seating'
import type { Room } from './room'
import { DEFAULT_LEVEL, everyone, MAX_SEATS, personByToken, type Departure, type Person, type RoomState } from './state'

// While a game lies on the table, even a finished one, a person's index is their seat,
// so nobody is moved until it is cleared.

const namesInUse = (state: RoomState, except?: Person) =>
  everyone(state)
    .filter((person) => person !== except && !person.left)
    .map(({ name }) => name)

const newPerson = (state: RoomState, name: string): Person => ({ id: `p${++state.arrivals}`, name })

function replace(state: RoomState, person: Person, by: Person): void {
  state.seats = state.seats.map((other) => (other === person ? by : other))
}

/** Adds a person, or renames the one who holds the token. When the room is full, an offline watcher gives way. */
export function join(
  room: Room,
  { token, name: typed, watch, face }: { token: string; name: string; watch?: boolean; face?: string },
): RefusalCode | undefined {
  const { state } = room
  const known = personByToken(state, token)
  const isFull = !known && state.watchers.length >= LIMITS.watchers
  const [givingWay] = isFull ? room.presence.absent(state.watchers) : []
  if (isFull && !givingWay) return 'table-full'
  const name = tidyName(typed)
  const refusal = nameRefusal(name, namesInUse(state, known))
  if (refusal) return refusal
  if (givingWay) remove(room, givingWay, 'left')

  const person = known ?? { ...newPerson(state, name), token }
  if (!known) {
    recognise(room, person)
    state.watchers.push(person)
  }
  person.name = name
  dealFace(state, person, face)
  person.watchOnly = watch ?? person.watchOnly
  if (!room.isDealt) reseat(room, nextSeating(room, { joiner: person }))
}

export function addBot(state: RoomState, level: BotLevel = DEFAULT_LEVEL): RefusalCode | undefined {
  if (state.seats.length >= MAX_SEATS) return 'table-full'
  state.seats.push({ ...newPerson(state, freeBotName(namesInUse(state))), bot: level })
}

export function remove(room: Room, person: Person, why: Departure['why']): void {
  const { state } = room
  noteDeparture(room, person, why)
  const { id, name, face, bot = DEFAULT_LEVEL } = person
  replace(state, person, { id, name, face, bot, left: true })
  state.watchers = state.watchers.filter((other) => other !== person)
  if (!room.isDealt) reseat(room)
}

export function reorder(state: RoomState, order: readonly PersonId[]): RefusalCode | undefined {
  const isEverySeat = order.length === state.seats.length && state.seats.every(({ id }) => order.includes(id))
  if (!isEverySeat) return 'no-such-person'
  state.seats.sort((a, b) => order.indexOf(a.id) - order.indexOf(b.id))
}

/** A latecomer takes a bot's place under their own name. A person's place keeps its name, and gets the new token. */
export function handOver(room: Room, person: Person, token: string): void {
  const { state } = room
  const claimant = personByToken(state, token)
  noteDeparture(room, person, 'handed-over')
  state.watchers = state.watchers.filter((watcher) => watcher !== claimant)
  if (person.bot && claimant) replace(state, person, { ...claimant, watchOnly: false })
  else Object.assign(person, { token, covered: false, device: undefined, lentTo: undefined })
  if (!room.isDealt) reseat(room)
}

/** A bot covers for one game only. */
export function endCovers({ seats }: RoomState): void {
  for (const person of seats) delete person.covered
}
