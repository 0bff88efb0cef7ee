import { LIMITS, type BotLevel, type PersonId, type RefusalCode } from '@shared/protocol'
import { freeBotName, nameRefusal, tidyName } from './names'
import type { Room } from './room'
import { DEFAULT_LEVEL, everyone, MAX_SEATS, personByToken, type Person, type RoomState } from './state'

// While a game lies on the table, even a finished one, a person's index is their seat,
// so nobody is moved until it is cleared.

const namesInUse = (state: RoomState, except?: Person) =>
  everyone(state)
    .filter((person) => person !== except && !person.left)
    .map(({ name }) => name)

const newPerson = (state: RoomState, name: string): Person => ({ id: `p${++state.arrivals}`, name })

/** Who would play if a game were dealt now: those who left go, latecomers sit down, and bots give way to them. */
export function nextSeating({ state: { seats, watchers } }: Room): Pick<RoomState, 'seats' | 'watchers'> {
  const seated = seats.filter((person) => !person.left && !person.watchOnly)
  for (const latecomer of watchers.filter((person) => !person.watchOnly)) {
    const lastBot = seated.map((person) => Boolean(person.bot)).lastIndexOf(true)
    if (seated.length < MAX_SEATS) seated.push(latecomer)
    else if (lastBot >= 0) seated[lastBot] = latecomer
  }
  const standing = [...seats, ...watchers].filter((person) => !person.bot && !seated.includes(person))
  return { seats: seated, watchers: standing }
}

export function reseat(room: Room): void {
  Object.assign(room.state, nextSeating(room))
}

/** Adds a person, or renames the one who holds the token. */
export function join(
  room: Room,
  { token, name: typed, watch }: { token: string; name: string; watch?: boolean },
): RefusalCode | undefined {
  const { state } = room
  let person = personByToken(state, token)
  if (!person && state.watchers.length >= LIMITS.watchers) return 'table-full'
  const name = tidyName(typed)
  const refusal = nameRefusal(name, namesInUse(state, person))
  if (refusal) return refusal
  if (!person) state.watchers.push((person = { ...newPerson(state, name), token }))
  person.name = name
  person.watchOnly = watch ?? person.watchOnly
  if (!room.isDealt) reseat(room)
}

export function addBot(state: RoomState, level: BotLevel = DEFAULT_LEVEL): RefusalCode | undefined {
  if (state.seats.length >= MAX_SEATS) return 'table-full'
  state.seats.push({ ...newPerson(state, freeBotName(namesInUse(state))), bot: level })
}

export function remove(room: Room, person: Person): void {
  const { state } = room
  const { id, name, bot = DEFAULT_LEVEL } = person
  state.seats = state.seats.map((other) => (other === person ? { id, name, bot, left: true } : other))
  state.watchers = state.watchers.filter((other) => other !== person)
  if (!room.isDealt) reseat(room)
}

export function reorder(state: RoomState, order: readonly PersonId[]): RefusalCode | undefined {
  const isEverySeat = order.length === state.seats.length && state.seats.every(({ id }) => order.includes(id))
  if (!isEverySeat) return 'no-such-person'
  state.seats.sort((a, b) => order.indexOf(a.id) - order.indexOf(b.id))
}

/** A latecomer takes a bot's place under their own name. A person's place keeps its name, and gets the new token. */
export function handOver(state: RoomState, person: Person, token: string): void {
  const claimant = personByToken(state, token)
  state.watchers = state.watchers.filter((watcher) => watcher !== claimant)
  if (person.bot && claimant) state.seats[state.seats.indexOf(person)] = { ...claimant, watchOnly: false }
  else Object.assign(person, { token, covered: false })
}
