import { playerOf, type Board, type Seat } from '../engine/public'

/** Whether a seat's player has no part in the game now. A ghost has one, and so has whoever still plays another seat. */
export function isOut({ players }: Pick<Board, 'players'>, seat: Seat): boolean {
  const playedBy = (each: Seat) => playerOf({ players }, each)
  return seat < players.length && players.every(({ dead }, each) => dead || playedBy(each) !== playedBy(seat))
}
