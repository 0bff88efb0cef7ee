import { ROLES, type GameEvent, type GameView, type Role, type Seat } from '../engine/public'
import { Memory } from './memory/memory'

/** A role that is less likely than this is no opinion. */
const LIKELY = 0.55

/** The role that `hard` would guess for each other player whose role is hidden, where it has an opinion. */
export function roleGuesses({ players, me }: GameView, events: readonly GameEvent[]): { seat: Seat; role: Role }[] {
  const memory = new Memory()
  for (const event of events) memory.note(event)
  return memory.odds(me?.seat, me?.role).flatMap((odds, seat) => {
    const role = ROLES.find((each) => odds[each] >= LIKELY)
    return role && seat !== me?.seat && players[seat]?.role === undefined ? [{ seat, role }] : []
  })
}
