import type { Roster } from './abilities/roster'
import type { CardId, GameEvent, Seat } from './public'
import type { EventRecord } from './records'
import type { RuleBook } from './rule-book'
import type { GameState, Player } from './state'

/** A game as its rules see it. */
export interface GameContext {
  readonly rules: RuleBook
  readonly state: GameState
  readonly roster: Roster
  /** What has happened. A game on the lean path keeps no record. */
  readonly records: EventRecord[] | undefined
}

export function emit(game: GameContext, open: GameEvent): void {
  game.records?.push({ open, secret: undefined })
}

/** Tells some players `event`, and everyone else `open`. */
export function emitSecret(game: GameContext, open: GameEvent, to: Seat[], event: GameEvent): void {
  game.records?.push({ open, secret: { to, event } })
}

export function playerAt(game: GameContext, seat: Seat): Player {
  const player = game.state.players[seat]
  if (!player) throw new Error(`No seat ${seat}`)
  return player
}

/** The seat whose player plays this one. */
export const controllerOf = (game: GameContext, seat: Seat): Seat => playerAt(game, seat).controller ?? seat

/** Whether two seats are one player's, as a seat and itself are. */
export const sharesHand = (game: GameContext, one: Seat, other: Seat): boolean =>
  controllerOf(game, one) === controllerOf(game, other)

/** The id of a player's prompt. Their seats count together, or a double tap for one would answer for the next. */
export const movesOf = (game: GameContext, seat: Seat): number => playerAt(game, controllerOf(game, seat)).moves

export function cardsInHand(game: GameContext, seat: Seat): CardId[] {
  const { controller, hand } = playerAt(game, seat)
  return controller === undefined ? hand : playerAt(game, controller).hand
}

export const hasHand = (game: GameContext, seat: Seat): boolean => cardsInHand(game, seat).length > 0

export function missingLife(game: GameContext, seat: Seat): number {
  const { life, maxLife } = playerAt(game, seat)
  return maxLife - life
}

export const canHeal = (game: GameContext, seat: Seat): boolean =>
  !playerAt(game, seat).ghost && missingLife(game, seat) > 0

/** Between two turns it is nobody's. */
export const isTurnOf = (game: GameContext, seat: Seat): boolean =>
  sharesHand(game, game.state.turn.seat, seat) && game.state.turn.reached === undefined

export function timesPlayed(game: GameContext, source: string): number {
  let times = 0
  for (const played of game.state.turn.played) if (played === source) times++
  return times
}

/** A value that the rules guarantee, such as a part of a move that its action requires. */
export function given<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new Error('A value that the rules guarantee is missing')
  return value
}
