import { emit, given, markOf, playerAt, seatsPlayedWith, setMark, type GameContext, type Seat } from '../../engine/kit'

// Where each character stands is public, so it is kept in marks.

const EXPOSED = 'exposed'
export const ENGAGED = 'engaged'
/** Its value is what holds the character. */
export const HELD = 'held'

export const partnerOf = (game: GameContext, seat: Seat): Seat =>
  given(seatsPlayedWith(game, seat).find((each) => each !== seat))

export const isAlive = (game: GameContext, seat: Seat): boolean => !playerAt(game, seat).dead

export const isExposed = (game: GameContext, seat: Seat): boolean => markOf(game, seat, EXPOSED) !== undefined

export const isEngaged = (game: GameContext, seat: Seat): boolean => markOf(game, seat, ENGAGED) !== undefined

export const isHeld = (game: GameContext, seat: Seat): boolean => markOf(game, seat, HELD) !== undefined

export const exposedOf = (game: GameContext, seat: Seat): Seat => (isExposed(game, seat) ? seat : partnerOf(game, seat))

/** Whether the character's ability is the one of the two that works now. */
export function isAtWork(game: GameContext, seat: Seat): boolean {
  const partner = partnerOf(game, seat)
  if (!isAlive(game, partner) || isEngaged(game, seat)) return true
  return isExposed(game, seat) && !isEngaged(game, partner)
}

export function expose(game: GameContext, seat: Seat): void {
  setMark(game, partnerOf(game, seat), EXPOSED, undefined)
  setMark(game, seat, EXPOSED, 'yes')
}

/** Exposes a character, and lets them play their player's turn if it is under way. */
export function stepForward(game: GameContext, seat: Seat): void {
  expose(game, seat)
  if (game.state.turn.seat !== partnerOf(game, seat)) return
  game.state.turn.seat = seat
  emit(game, { type: 'takeover', seat })
}
