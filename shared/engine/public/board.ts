import type { EventOf, GameEvent, Place } from './events'
import type { CardId, CharacterId, Role, Seat } from './terms'

export type Counters = Record<string, number>

export interface PlayerView {
  /** Absent until everyone has picked. */
  character?: CharacterId
  /** Another character whose ability the player has, and any more of them. */
  borrowed?: CharacterId
  alsoBorrowed?: CharacterId[]
  /** Present only when it is public, even for the viewer's own seat. */
  role?: Role
  life: number
  maxLife: number
  /** How many cards. */
  hand: number
  inPlay: CardId[]
  /** Out of play. A `ghost` is in play again: see `presenceOf`. */
  dead?: true
  ghost?: true
  /** The hand's cards, while it lies open. */
  openHand?: CardId[]
  counters?: Counters
  /** The tokens on the cards in play. */
  tokens?: Record<CardId, Counters>
  /** Public notes, each a word or a card. */
  marks?: Record<string, string>
  /** The seat whose player plays this one too, and which holds their hand. */
  controller?: Seat
}

/** One of a set's zones. `cards` are those that can be seen, the top one last. */
export interface ZoneView {
  count: number
  cards: CardId[]
  /** The rules of its cards hold for everyone. */
  inForce?: true
}

/** What lies on the table. A viewer's events, replayed by `boardAfter`, give the same board as their view. */
export interface Board {
  players: PlayerView[]
  deck: number
  discard: { count: number; top?: CardId }
  /** `cards` is empty for a viewer who may not see them. */
  offer: { count: number; cards: CardId[] }
  turn?: Seat
  winners?: Seat[]
  zones?: Record<string, ZoneView>
  /** The seats clockwise, once they are not in the order of their numbers. */
  order?: Seat[]
  /** Play runs counter-clockwise. */
  reversed?: true
}

export const EMPTY_BOARD: Board = { players: [], deck: 0, discard: { count: 0 }, offer: { count: 0, cards: [] } }

/** The seat whose player plays this one. */
export const playerOf = ({ players }: { players: readonly Pick<PlayerView, 'controller'>[] }, seat: Seat): Seat =>
  players[seat]?.controller ?? seat

const without = (cards: CardId[], gone: CardId[]) => cards.filter((card) => !gone.includes(card))

/** The record with one entry changed, or with `undefined` gone. A record with no entries is undefined too. */
export function withEntry<Value>(
  record: Record<string, Value> | undefined,
  key: string,
  value: NoInfer<Value> | undefined,
) {
  const entries = Object.entries({ ...record, [key]: value }).filter(([, each]) => each !== undefined)
  return entries.length > 0 ? (Object.fromEntries(entries) as Record<string, Value>) : undefined
}

function withPlayer(board: Board, seat: Seat, change: (player: PlayerView) => Partial<PlayerView>): Board {
  const players = board.players.map((player, at) => (at === seat ? { ...player, ...change(player) } : player))
  return { ...board, players }
}

function removed(board: Board, place: Place, count: number, cards: CardId[], uncovers?: CardId): Board {
  switch (place.zone) {
    case 'deck':
      return { ...board, deck: board.deck - count }
    case 'discard':
      return { ...board, discard: { count: board.discard.count - count, top: uncovers } }
    case 'offer':
      return { ...board, offer: { count: board.offer.count - count, cards: without(board.offer.cards, cards) } }
    case 'hand':
      return withPlayer(board, place.seat, ({ hand, openHand }) => ({
        hand: hand - count,
        ...(openHand && { openHand: without(openHand, cards) }),
      }))
    case 'play':
      return withPlayer(board, place.seat, ({ inPlay, tokens }) => ({
        inPlay: without(inPlay, cards),
        ...(tokens && {
          tokens: cards.reduce<PlayerView['tokens']>((left, card) => withEntry(left, card, undefined), tokens),
        }),
      }))
    case 'table':
      return board
  }
}

function added(board: Board, place: Place, count: number, cards: CardId[]): Board {
  switch (place.zone) {
    case 'deck':
      return { ...board, deck: board.deck + count }
    case 'discard':
      return { ...board, discard: { count: board.discard.count + count, top: cards[cards.length - 1] } }
    case 'offer':
      return { ...board, offer: { count: board.offer.count + count, cards: [...board.offer.cards, ...cards] } }
    case 'hand':
      return withPlayer(board, place.seat, ({ hand, openHand }) => ({
        hand: hand + count,
        ...(openHand && { openHand: [...openHand, ...cards] }),
      }))
    case 'play':
      return withPlayer(board, place.seat, ({ inPlay }) => ({ inPlay: [...inPlay, ...cards] }))
    case 'table':
      // A `zone` event follows, which says what can be seen there.
      return board
  }
}

/** A player's counters or tokens after a change. One that stands at 0 is left out. */
export function withCounter(
  { counters, tokens }: Pick<PlayerView, 'counters' | 'tokens'>,
  { card, id, value }: EventOf<'counter'>,
): Pick<PlayerView, 'counters' | 'tokens'> {
  if (card === undefined) return { counters: withEntry(counters, id, value || undefined) }
  return { tokens: withEntry(tokens, card, withEntry(tokens?.[card], id, value || undefined)) }
}

/** The board one event later. It applies no rule, so it replays any stored game. The given board is left as it is. */
export function boardAfter(board: Board, event: GameEvent): Board {
  switch (event.type) {
    case 'start': {
      const players = Array.from({ length: event.seats }, () => ({ life: 0, maxLife: 0, hand: 0, inPlay: [] }))
      return { ...EMPTY_BOARD, players, deck: event.deck }
    }
    case 'role':
      if (!event.open && !event.source) return board
      return withPlayer(board, event.seat, () => ({ role: event.open && event.role }))
    case 'character': {
      const { character, life, maxLife = life } = event
      return withPlayer(board, event.seat, () => ({ character, life, maxLife }))
    }
    case 'turn':
    case 'takeover':
      return { ...board, turn: event.seat }
    case 'play':
      return added(removed(board, event.from, 1, [event.card]), event.to, 1, [event.card])
    case 'cards': {
      const { from, to, count, cards = [], uncovers, faceDown } = event
      return added(removed(board, from, count, cards, uncovers), to, count, faceDown ? [] : cards)
    }
    case 'shuffle':
      return { ...board, deck: board.deck + event.count, discard: { count: 0 } }
    case 'borrow':
      return withPlayer(board, event.seat, () => ({ borrowed: event.character ?? undefined, alsoBorrowed: event.also }))
    case 'damage':
    case 'heal':
      return withPlayer(board, event.seat, () => ({ life: event.life }))
    case 'eliminated':
      return withPlayer(board, event.seat, () => ({ role: event.role, life: 0, dead: true, ghost: undefined }))
    case 'over': {
      const players = board.players.map((player, seat) => ({ ...player, role: event.roles[seat] }))
      return { ...board, players, winners: event.winners }
    }
    case 'counter':
      return withPlayer(board, event.seat, (player) => withCounter(player, event))
    case 'mark':
      return withPlayer(board, event.seat, ({ marks }) => ({
        marks: withEntry(marks, event.id, event.value ?? undefined),
      }))
    case 'zone': {
      const { id, count, cards, inForce } = event
      return { ...board, zones: { ...board.zones, [id]: { count, cards, inForce } } }
    }
    case 'presence': {
      const { presence, life } = event
      return withPlayer(board, event.seat, () => ({
        life,
        dead: presence === 'out' || undefined,
        ghost: presence === 'ghost' || undefined,
      }))
    }
    case 'seating':
      return { ...board, order: event.order, reversed: event.reversed }
    case 'hand':
      return withPlayer(board, event.seat, () => ({ openHand: event.cards ?? undefined }))
    case 'control':
      return withPlayer(board, event.seat, () => ({ controller: event.by }))
    default:
      return board
  }
}
