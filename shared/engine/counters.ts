import { emit, playerAt, type GameContext } from './context'
import { field, frameKind } from './frame'
import { withCounter, withEntry, type CardId, type EventOf, type Seat } from './public'

/** A player's counter or, with `card`, the tokens on one of their cards in play. */
export function counterOf(game: GameContext, seat: Seat, id: string, card?: CardId): number {
  const { counters, tokens } = playerAt(game, seat)
  return (card === undefined ? counters : tokens?.[card])?.[id] ?? 0
}

/** A counter never goes below 0. */
export function addToCounter(game: GameContext, seat: Seat, id: string, amount: number, card?: CardId): void {
  const before = counterOf(game, seat, id, card)
  const value = Math.max(0, before + amount)
  if (value === before) return
  const event: EventOf<'counter'> = { type: 'counter', seat, card, id, value, change: value - before }
  const player = playerAt(game, seat)
  Object.assign(player, withCounter(player, event))
  emit(game, event)
}

export const gain = frameKind(
  'gain',
  { counter: field.id, amount: field.count },
  { resolve: (game, { seat, counter, amount }) => addToCounter(game, seat, counter, amount) },
)

export const markOf = (game: GameContext, seat: Seat, id: string): string | undefined =>
  playerAt(game, seat).marks?.[id]

/** Puts a public note on a seat, a word or a card, or with `undefined` takes it off. */
export function setMark(game: GameContext, seat: Seat, id: string, value: string | undefined): void {
  if (markOf(game, seat, id) === value) return
  const player = playerAt(game, seat)
  player.marks = withEntry(player.marks, id, value)
  emit(game, { type: 'mark', seat, id, value: value ?? null })
}
