import type { CardId, CardMovement, EventOf, Place, Seat, Take } from './public'
import { randomBelow, shuffled } from './random'
import { emit, playerAt, type Table } from './table'

export const DECK: Place = { zone: 'deck' }
export const DISCARD: Place = { zone: 'discard' }
export const OFFER: Place = { zone: 'offer' }
export const handOf = (seat: Seat): Place => ({ zone: 'hand', seat })
export const inFrontOf = (seat: Seat): Place => ({ zone: 'play', seat })

export function cardsAt(game: Table, place: Place): CardId[] {
  if (place.zone === 'hand') return playerAt(game, place.seat).hand
  if (place.zone === 'play') return playerAt(game, place.seat).inPlay
  return game.state[place.zone]
}

/** Moves a card and tells nobody. The caller emits the event. */
export function transfer(game: Table, card: CardId, from: Place, to: Place): void {
  const source = cardsAt(game, from)
  const last = source.length - 1
  const index = source.lastIndexOf(card)
  if (index < 0) throw new Error(`${card} is not in the ${from.zone} zone`)
  for (let at = index; at < last; at++) source[at] = source[at + 1] as CardId
  source.pop()
  cardsAt(game, to).push(card)
}

/** Who sees the cards in a place. Undefined is everyone. */
function witnesses(game: Table, place: Place): Seat[] | undefined {
  const { offerSeenBy } = game.state
  if (place.zone === 'deck') return []
  if (place.zone === 'hand') return [place.seat]
  return place.zone === 'offer' && offerSeenBy !== undefined ? [offerSeenBy] : undefined
}

interface Movement {
  why: CardMovement
  from: Place
  to: Place
  by?: Seat
}

/** Moves cards, and names them only to those who see where they were or where they go. */
export function moveCards(game: Table, moved: readonly CardId[], { why, from, to, by }: Movement): void {
  if (moved.length === 0) return
  const cards = moved.slice()
  for (const card of cards) transfer(game, card, from, to)

  const describe = (): EventOf<'cards'> => {
    const event: EventOf<'cards'> = { type: 'cards', why, from, to, count: cards.length }
    if (by !== undefined) event.by = by
    if (from.zone === 'discard') event.uncovers = game.state.discard.at(-1)
    return event
  }
  const event = describe()
  event.cards = cards
  const before = witnesses(game, from)
  const after = witnesses(game, to)
  if (!before || !after || why === 'show') emit(game, event)
  else game.records.push({ open: describe(), secret: { to: [...before, ...after], event } })
}

function reshuffle(game: Table): void {
  const { state } = game
  state.deck = shuffled(state.random, state.discard)
  state.discard = []
  emit(game, { type: 'shuffle', count: state.deck.length })
}

export const canDraw = ({ state }: Table): boolean => state.deck.length + state.discard.length > 0

/** Takes what there is from the deck, shuffling the discard pile when it runs out. */
export function drawTo(game: Table, to: Place, count: number, why: CardMovement): CardId[] {
  const cards = game.state.deck.slice(Math.max(0, game.state.deck.length - count)).reverse()
  moveCards(game, cards, { why, from: DECK, to })
  if (cards.length === count || !canDraw(game)) return cards
  reshuffle(game)
  return [...cards, ...drawTo(game, to, count - cards.length, why)]
}

/** Lays cards from the deck in the offer, for all to see or for one player alone. */
export function turnUp(game: Table, count: number, seenBy?: Seat): CardId[] {
  game.state.offerSeenBy = seenBy
  return drawTo(game, OFFER, count, 'offer')
}

/** The card that a `take` names. The engine picks from a hand, so no choice can leak what it holds. */
export function cardTaken(game: Table, target: Seat, take: Take): { card: CardId | undefined; from: Place } {
  if (take !== 'hand') return { card: take, from: inFrontOf(target) }
  const { hand } = playerAt(game, target)
  return { card: hand[randomBelow(game.state.random, hand.length)], from: handOf(target) }
}
