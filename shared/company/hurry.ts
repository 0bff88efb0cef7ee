import { playerOf, type Board, type Seat } from '../engine/public'

/** The seats from which people, and not bots, still play. `seats` says who sits where. */
export function peopleInPlay(board: Board, seats: readonly { bot?: string; covered?: boolean }[]): Seat[] {
  const inPlay = board.players.flatMap(({ dead }, seat) => (dead ? [] : [playerOf(board, seat)]))
  return [...new Set(inPlay)].filter((seat) => !seats[seat]?.bot && !seats[seat]?.covered)
}
