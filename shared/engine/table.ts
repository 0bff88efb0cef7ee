import type { GameEvent, Seat } from './public'
import type { EventRecord } from './records'
import type { RuleBook } from './rule-book'
import type { GameState, Player } from './state'

/** A game as its rules see it: the state to change, and the record of what happens. */
export interface Table {
  readonly rules: RuleBook
  readonly state: GameState
  readonly records: EventRecord[]
}

export function emit(game: Table, open: GameEvent): void {
  game.records.push({ open })
}

export function playerAt(game: Table, seat: Seat): Player {
  const player = game.state.players[seat]
  if (!player) throw new Error(`No seat ${seat}`)
  return player
}

/** The living players clockwise, beginning with `first` if they live. */
export function livingFrom(game: Table, first: Seat): Seat[] {
  const { players } = game.state
  const seats: Seat[] = []
  for (let step = 0; step < players.length; step++) {
    const seat = (first + step) % players.length
    if (!players[seat]?.dead) seats.push(seat)
  }
  return seats
}

export const living = (game: Table): Seat[] => livingFrom(game, 0)

/** The other living players, clockwise. */
export function opponentsOf(game: Table, seat: Seat): Seat[] {
  const seats = livingFrom(game, seat)
  if (seats[0] === seat) seats.shift()
  return seats
}

export function missingLife(game: Table, seat: Seat): number {
  const { life, maxLife } = playerAt(game, seat)
  return maxLife - life
}

export const hasHand = (game: Table, seat: Seat): boolean => playerAt(game, seat).hand.length > 0

export const timesPlayed = (game: Table, source: string): number =>
  game.state.turn.played.reduce((times, played) => (played === source ? times + 1 : times), 0)
