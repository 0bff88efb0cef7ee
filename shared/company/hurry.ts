import type { Board, Seat } from '../engine/public'

/** The seats from which people, and not bots, still play. `seats` says who sits where. */
export function peopleInPlay({ players }: Board, seats: readonly { bot?: string; covered?: boolean }[]): Seat[] {
  const inPlay = players.flatMap(({ dead, controller }, seat) => (dead ? [] : [controller ?? seat]))
  return [...new Set(inPlay)].filter((seat) => !seats[seat]?.bot && !seats[seat]?.covered)
}
