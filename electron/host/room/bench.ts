import type { PersonId } from '@shared/protocol'
import type { Room } from './room'
import { everyone, type LastGame, type Person, type RoomState } from './state'

/** The game that the bench rotates after: the one on the table, as far as it has got, or else the one cleared away. */
export function lastGame({ state, match }: Room): LastGame | undefined {
  if (!match) return state.lastGame
  const players = state.seats.map(({ id }) => id)
  return { players, out: [...new Set(match.fallen)].flatMap((seat) => players[seat] ?? []) }
}

/** Those among `seats` who give way to someone who has waited, the first to go first. */
export function dueForTheBench({ settings }: RoomState, seats: Person[], last: LastGame | undefined): Person[] {
  if (!last || settings.bench === 'host') return []
  const mayGo = (id: PersonId) => seats.find((person) => person.id === id && !person.bot && !person.plan) ?? []
  const fallen = last.out.flatMap(mayGo)
  if (settings.bench === 'first-out') return fallen
  const standing = last.players.flatMap(mayGo).filter((person) => !fallen.includes(person))
  return [...fallen, ...standing].sort((a, b) => (b.gamesInARow ?? 0) - (a.gamesInARow ?? 0))
}

/** Call once the seats are those of the new game. The host's swaps hold for one deal. */
export function noteDeal(state: RoomState): void {
  for (const person of everyone(state)) {
    person.gamesInARow = state.seats.includes(person) ? (person.gamesInARow ?? 0) + 1 : undefined
    delete person.plan
  }
  delete state.lastGame
}
