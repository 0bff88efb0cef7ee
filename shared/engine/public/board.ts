import type { GameEvent, Place } from './events'
import type { CardId, CharacterId, Role, Seat } from './terms'

export interface PlayerView {
  /** Absent until everyone has picked. */
  character?: CharacterId
  borrowed?: CharacterId
  /** Present only when it is public, even for the viewer's own seat. */
  role?: Role
  life: number
  maxLife: number
  /** How many cards. */
  hand: number
  inPlay: CardId[]
  dead?: true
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
}

export const EMPTY_BOARD: Board = { players: [], deck: 0, discard: { count: 0 }, offer: { count: 0, cards: [] } }

const without = (cards: CardId[], gone: CardId[]) => cards.filter((card) => !gone.includes(card))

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
      return withPlayer(board, place.seat, ({ hand }) => ({ hand: hand - count }))
    case 'play':
      return withPlayer(board, place.seat, ({ inPlay }) => ({ inPlay: without(inPlay, cards) }))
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
      return withPlayer(board, place.seat, ({ hand }) => ({ hand: hand + count }))
    case 'play':
      return withPlayer(board, place.seat, ({ inPlay }) => ({ inPlay: [...inPlay, ...cards] }))
  }
}

/** The board one event later. It applies no rule, so it replays any stored game. The given board is left as it is. */
export function boardAfter(board: Board, event: GameEvent): Board {
  switch (event.type) {
    case 'start': {
      const players = Array.from({ length: event.seats }, () => ({ life: 0, maxLife: 0, hand: 0, inPlay: [] }))
      return { ...EMPTY_BOARD, players, deck: event.deck }
    }
    case 'role':
      return event.open ? withPlayer(board, event.seat, () => ({ role: event.role })) : board
    case 'character': {
      const { character, life } = event
      return withPlayer(board, event.seat, () => ({ character, life, maxLife: life }))
    }
    case 'turn':
      return { ...board, turn: event.seat }
    case 'play':
      return added(removed(board, event.from, 1, [event.card]), event.to, 1, [event.card])
    case 'cards': {
      const { from, to, count, cards = [], uncovers } = event
      return added(removed(board, from, count, cards, uncovers), to, count, cards)
    }
    case 'shuffle':
      return { ...board, deck: board.deck + event.count, discard: { count: 0 } }
    case 'borrow':
      return withPlayer(board, event.seat, () => ({ borrowed: event.character ?? undefined }))
    case 'damage':
    case 'heal':
      return withPlayer(board, event.seat, () => ({ life: event.life }))
    case 'eliminated':
      return withPlayer(board, event.seat, () => ({ role: event.role, life: 0, dead: true }))
    case 'over': {
      const players = board.players.map((player, seat) => ({ ...player, role: event.roles[seat] }))
      return { ...board, players, winners: event.winners }
    }
    default:
      return board
  }
}
