import type { GameEvent, GameView, Hint, Move, Seat } from '../engine/public'
import type { Reaction } from '../evening'
import type { EveningView } from './evening'
import type { PersonId, RoomView } from './room'

export const REFUSAL_CODES = [
  'bad-message',
  'too-large',
  'too-fast',
  'too-many-connections',
  'hello-first',
  'update-guest', // the screen's protocol is older than the host's
  'update-host',
  'not-host',
  'not-seated',
  'name-empty',
  'name-too-long',
  'name-taken',
  'table-full',
  'table-locked',
  'too-few-players',
  'no-such-person',
  'not-now', // it makes no sense in the room's present state
  'paused',
  'stale-prompt',
  'illegal-move',
  'hints-off',
  'host-error', // a fault of ours: nothing changed
] as const
export type RefusalCode = (typeof REFUSAL_CODES)[number]

/** Time left, not a deadline: a phone's clock can be wrong. */
export interface TimerView {
  remainingMs: number
  totalMs: number
}

/** What the timer has done for a player who has not moved since. */
export interface TimedOut {
  /** How long this viewer's log was before the timer's first move. */
  since: number
  /** Its moves in the latest turn in which it made any. */
  moves: Move[]
}

export interface GameUpdate {
  id: string
  view: GameView
  /** Where `events` start in this viewer's log. 0 replaces the log. */
  from: number
  events: GameEvent[]
  timer?: TimerView
  held?: Move
  timedOut?: TimedOut
  /** Only to a TV: whom the player who is taking a turn could shoot. */
  inReach?: Seat[]
}

export type HostMessage =
  /** Each part is whole, and left out when it has not changed. A `null` game is the lobby. */
  | { type: 'update'; room?: RoomView; game?: GameUpdate | null; evening?: EveningView }
  | { type: 'ok'; ref: number }
  | { type: 'refused'; ref?: number; code: RefusalCode }
  | { type: 'hint'; game: string; prompt: number; hint: Hint }
  /** Only to the table. */
  | { type: 'reaction'; person: PersonId; reaction: Reaction }
  | { type: 'pong' }
  /** Another tab or phone has the seat now. This screen must not reconnect by itself, unless it was `handedOver`. */
  | { type: 'replaced'; handedOver?: true }
