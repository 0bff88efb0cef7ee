import { cardsInHand, controllerOf, emit, emitSecret, playerAt, type GameContext } from './context'
import { joined, NOTHING } from './frame'
import { withEntry, type CardId, type CardMovement, type EventOf, type Place, type Seat, type ZoneView } from './public'
import { seatsPlayedWith } from './seating'

export const DECK: Place = { zone: 'deck' }
export const DISCARD: Place = { zone: 'discard' }
export const OFFER: Place = { zone: 'offer' }
const HANDS: Place[] = []
const FRONTS: Place[] = []
export const handOf = (seat: Seat): Place => (HANDS[seat] ??= { zone: 'hand', seat })
export const inFrontOf = (seat: Seat): Place => (FRONTS[seat] ??= { zone: 'play', seat })
/** One of a set's zones. */
export const onTable = (id: string): Place => ({ zone: 'table', id })

export function cardsAt(game: GameContext, place: Place): CardId[] {
  switch (place.zone) {
    case 'hand':
      return cardsInHand(game, place.seat)
    case 'play':
      return playerAt(game, place.seat).inPlay
    case 'deck':
      return game.state.deck
    case 'discard':
      return game.state.discard
    case 'offer':
      return game.state.offer
    case 'table':
      return game.state.zones?.[place.id] ?? []
  }
}

function setZone(game: GameContext, id: string, cards: CardId[]): void {
  game.state.zones = { ...game.state.zones, [id]: cards }
  if (game.rules.zone(id).inForce) game.roster.reset()
}

export function zoneView(game: GameContext, id: string): ZoneView {
  const cards = cardsAt(game, onTable(id))
  const { seen, inForce } = game.rules.zone(id)
  return { count: cards.length, cards: seen === 'all' ? cards : seen === 'top' ? cards.slice(-1) : [], inForce }
}

function tellZone(game: GameContext, place: Place): void {
  if (place.zone === 'table') emit(game, { type: 'zone', id: place.id, ...zoneView(game, place.id) })
}

/** Makes these cards, the top one last, all that one of a set's zones holds. */
export function stock(game: GameContext, id: string, cards: CardId[]): void {
  setZone(game, id, cards)
  tellZone(game, onTable(id))
}

function remove(game: GameContext, card: CardId, from: Place): void {
  const cards = from.zone === 'table' || from.zone === 'play' ? cardsAt(game, from).slice() : cardsAt(game, from)
  const last = cards.length - 1
  let at = last
  while (at >= 0 && cards[at] !== card) at--
  if (at < 0) throw new Error(`${card} is not in the ${from.zone} zone`)
  for (; at < last; at++) cards[at] = cards[at + 1] as CardId
  cards.pop()
  if (from.zone === 'table') setZone(game, from.id, cards)
  if (from.zone !== 'play') return
  const player = playerAt(game, from.seat)
  player.inPlay = cards
  if (player.tokens) player.tokens = withEntry(player.tokens, card, undefined)
  game.roster.cardsChanged(from.seat, card)
}

/** Moves a card and tells nobody. The caller emits the event. */
export function transfer(game: GameContext, card: CardId, from: Place, to: Place): void {
  remove(game, card, from)
  if (to.zone === 'table') return setZone(game, to.id, [...cardsAt(game, to), card])
  if (to.zone !== 'play') return void cardsAt(game, to).push(card)
  const player = playerAt(game, to.seat)
  player.inPlay = [...player.inPlay, card]
  game.roster.cardsChanged(to.seat, card)
}

/** The place as events name it: a shared hand lies at the seat that holds it. */
export const named = (game: GameContext, place: Place): Place =>
  place.zone === 'hand' && controllerOf(game, place.seat) !== place.seat
    ? handOf(controllerOf(game, place.seat))
    : place

/** Who sees the cards in a place. Undefined is everyone. */
function witnesses(game: GameContext, place: Place): readonly Seat[] | undefined {
  const { offerSeenBy } = game.state
  switch (place.zone) {
    case 'deck':
      return NOTHING
    case 'hand':
      return playerAt(game, place.seat).handIsOpen ? undefined : seatsPlayedWith(game, place.seat)
    case 'offer':
      return offerSeenBy === undefined ? undefined : seatsPlayedWith(game, offerSeenBy)
    case 'table':
      return game.rules.zone(place.id).seen === 'none' ? [] : undefined
    default:
      return undefined
  }
}

interface Movement {
  why: CardMovement
  from: Place
  to: Place
  by?: Seat
}

function tell(game: GameContext, cards: CardId[], places: Movement): void {
  const { why, by } = places
  const from = named(game, places.from)
  const to = named(game, places.to)
  const uncovers = from.zone === 'discard' ? game.state.discard.at(-1) : undefined
  const count = cards.length
  const event: EventOf<'cards'> = { type: 'cards', why, from, to, count, cards, by, uncovers }
  const before = why === 'show' ? undefined : witnesses(game, from)
  const after = before && witnesses(game, to)
  if (before && after)
    emitSecret(
      game,
      { type: 'cards', why, from, to, count, cards: undefined, by, uncovers },
      joined(before, after) as Seat[],
      event,
    )
  else if (to.zone === 'offer' && game.state.offerSeenBy !== undefined) {
    emitSecret(game, { ...event, faceDown: true }, seatsPlayedWith(game, game.state.offerSeenBy), event)
  } else emit(game, event)
  tellZone(game, from)
  tellZone(game, to)
}

/** Moves cards, and names them only to those who see where they were or where they go. */
export function moveCards(game: GameContext, moved: readonly CardId[], movement: Movement): void {
  if (moved.length === 0) return
  const cards = moved.slice()
  for (const card of cards) transfer(game, card, movement.from, movement.to)
  if (game.records) tell(game, cards, movement)
}

/** Discards cards, each to its own discard pile. */
export function discardCards(game: GameContext, cards: readonly CardId[], movement: Omit<Movement, 'to'>): void {
  const { why, from, by } = movement
  const homeOf = (card: CardId) => game.rules.card(card).home
  if (!cards.some(homeOf)) return moveCards(game, cards, { why, from, to: DISCARD, by })
  const homes = new Set(cards.map(homeOf))
  const piles = [...homes].map((home) => ({ home, own: cards.filter((card) => homeOf(card) === home) }))
  for (const { home, own } of piles) moveCards(game, own, { why, from, to: home ? onTable(home) : DISCARD, by })
}

/** Shows everyone a card that stays in the hand. */
export function showCard(game: GameContext, seat: Seat, card: CardId): void {
  moveCards(game, [card], { why: 'show', from: handOf(seat), to: handOf(seat) })
}

export function setHandOpen(game: GameContext, seat: Seat, isOpen: boolean): void {
  const player = playerAt(game, seat)
  player.handIsOpen = isOpen || undefined
  emit(game, { type: 'hand', seat, cards: isOpen ? player.hand.slice() : null })
}
