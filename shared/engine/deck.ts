import { emit, type GameContext } from './context'
import type { CardId, CardMovement, Place, Seat } from './public'
import { shuffled } from './random'
import { DECK, moveCards, OFFER } from './zones'

function reshuffle(game: GameContext): void {
  const { state } = game
  state.deck = shuffled(state.random, state.discard)
  state.discard = []
  emit(game, { type: 'shuffle', count: state.deck.length })
}

export const canDraw = ({ state }: GameContext): boolean => state.deck.length + state.discard.length > 0

/** The top cards of a pile, the top one first. */
export function topOf(pile: readonly CardId[], count: number): CardId[] {
  const cards: CardId[] = []
  for (let at = pile.length - 1; at >= 0 && cards.length < count; at--) cards.push(pile[at] as CardId)
  return cards
}

/** Takes what there is from the deck, shuffling the discard pile when it runs out. */
export function drawTo(game: GameContext, to: Place, count: number, why: CardMovement): CardId[] {
  const cards = topOf(game.state.deck, count)
  moveCards(game, cards, { why, from: DECK, to })
  if (cards.length === count || !canDraw(game)) return cards
  reshuffle(game)
  return [...cards, ...drawTo(game, to, count - cards.length, why)]
}

/** Lays cards from the deck in the offer, for all to see or for one player alone. */
export function turnUp(game: GameContext, count: number, seenBy?: Seat): CardId[] {
  game.state.offerSeenBy = seenBy
  return drawTo(game, OFFER, count, 'offer')
}
