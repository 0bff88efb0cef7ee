import { ROLES, type GameEvent, type GameView, type Role, type Seat } from '../engine/public'
import { RULE_BOOK } from '../sets'
import { HARD } from './levels'
import { Memory } from './memory/memory'
import { numberOf } from './roles'

/** A role that is less likely than this is no opinion. */
const LIKELY = 0.55

/** The role that `hard` would guess for each other player whose role is hidden, where it has an opinion. */
export function roleGuesses({ players, me }: GameView, events: readonly GameEvent[]): { seat: Seat; role: Role }[] {
  if (me && !me.role) return []
  const memory = new Memory(RULE_BOOK, HARD.tuning.clues)
  for (const event of events) memory.note(event)
  return (me?.role ? memory.oddsFor(me.seat, numberOf(me.role)) : memory.odds).flatMap((odds, seat) => {
    const role = ROLES[odds.findIndex((chance) => chance >= LIKELY)]
    return role && seat !== me?.seat && players[seat]?.role === undefined ? [{ seat, role }] : []
  })
}
