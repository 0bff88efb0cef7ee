import { emit, playerAt, sharesHand, type GameContext } from './context'
import type { Seat } from './public'

// "Living" is the rule book's word for being in play, which a ghost is too.

/** All seats clockwise. */
export const seatOrder = ({ state }: GameContext): Seat[] => state.order ?? [...state.players.keys()]

/** The living players clockwise, beginning with `first` if they live. */
export function livingFrom(game: GameContext, first: Seat): Seat[] {
  const { players, order } = game.state
  const seats: Seat[] = []
  let place = order ? order.indexOf(first) : first
  for (let step = 0; step < players.length; step++, place++) {
    if (place === players.length) place = 0
    const seat = order ? (order[place] as Seat) : place
    if (!players[seat]?.dead) seats.push(seat)
  }
  return seats
}

export const living = (game: GameContext): Seat[] => livingFrom(game, 0)

/** The other living players, clockwise. */
export function opponentsOf(game: GameContext, seat: Seat): Seat[] {
  const seats = livingFrom(game, seat)
  if (seats[0] === seat) seats.shift()
  return seats
}

/** The next seat in the direction of play, living or not. With -1, the one before. */
export function seatAfter({ state }: GameContext, seat: Seat, steps: 1 | -1 = 1): Seat {
  const { players, order, reversed } = state
  const place = ((order ? order.indexOf(seat) : seat) + (reversed ? -steps : steps) + players.length) % players.length
  return order ? (order[place] as Seat) : place
}

export function reseat(game: GameContext, order: Seat[], reversed: boolean): void {
  game.state.order = order
  game.state.reversed = reversed || undefined
  emit(game, { type: 'seating', order, reversed: game.state.reversed })
}

/** Lets the player of seat `by` play another seat too, from one hand. */
export function giveControl(game: GameContext, seat: Seat, by: Seat): void {
  playerAt(game, seat).controller = by
  game.roster.reset()
  emit(game, { type: 'control', seat, by })
}

/** The seats that one player plays, this one among them. */
export function seatsPlayedWith(game: GameContext, seat: Seat): Seat[] {
  if (!game.roster.hasSharedHands) return [seat]
  return [...game.state.players.keys()].filter((each) => sharesHand(game, each, seat))
}

/** Whether a seat's hand stays in play, as it does while its player has a living seat. */
export const keepsHand = (game: GameContext, seat: Seat): boolean =>
  seatsPlayedWith(game, seat).some((each) => !playerAt(game, each).dead)
