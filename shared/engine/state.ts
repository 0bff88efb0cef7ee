import type { CardId, CharacterId, Role, Seat, SetId, TableOptions } from './public'
import type { RandomState } from './random'

/** A pending effect. It is immutable, and its `type` names the rules that resolve it. */
export interface Frame {
  readonly type: string
  /** Whom it concerns. It is dropped when that player dies. */
  readonly seat: Seat
  readonly [field: string]: unknown
}

export interface Player {
  role: Role
  character?: CharacterId
  borrowed?: CharacterId
  life: number
  maxLife: number
  hand: CardId[]
  inPlay: CardId[]
  dead?: true
  /** How many moves the player has made, which is the id of their prompt. */
  moves: number
}

export interface Turn {
  /** Counted from 1. It is 0 while characters are picked. */
  number: number
  seat: Seat
  /** The kinds of card and the abilities played in this play phase, once for each time. */
  played: string[]
  /** The cards laid in this turn. */
  laid: CardId[]
}

/** Plain JSON. The top of a pile, and of the stack, is its last item. */
export interface GameState {
  mode: string
  sets: SetId[]
  options: TableOptions
  random: RandomState
  players: Player[]
  deck: CardId[]
  discard: CardId[]
  /** Cards in flight. They are public, unless `offerSeenBy` names the one player who sees them. */
  offer: CardId[]
  offerSeenBy?: Seat
  turn: Turn
  stack: Frame[]
  winners?: Seat[]
}

export const cloneState = (state: GameState): GameState => ({
  ...state,
  random: { ...state.random },
  players: state.players.map((player) => ({ ...player, hand: [...player.hand], inPlay: [...player.inPlay] })),
  deck: [...state.deck],
  discard: [...state.discard],
  offer: [...state.offer],
  turn: { ...state.turn, played: [...state.turn.played], laid: [...state.turn.laid] },
  stack: [...state.stack],
})
