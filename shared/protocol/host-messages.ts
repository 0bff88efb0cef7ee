import type { GameEvent, GameView, Hint, Move, Seat, Source } from '../engine/public'
import type { Reaction } from '../evening'
import type { EveningView } from './evening'
import type { PersonId, RoomView } from './room'
import type { TakeBackView } from './take-back'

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
  'too-few-characters',
  'no-such-person',
  'not-now', // it makes no sense in the room's present state
  'paused',
  'stale-prompt',
  'illegal-move',
  'hints-off',
  'take-backs-off',
  'device-full',
  'device-away',
  'device-outdated',
  'not-on-device',
  'host-error', // a fault of ours: nothing changed
] as const
export type RefusalCode = (typeof REFUSAL_CODES)[number]

/** Time left, not a deadline: a phone's clock can be wrong. */
export interface TimerView {
  remainingMs: number
  totalMs: number
}

/** The clock of a timed question. */
export interface WindowView extends TimerView {
  /** Somebody has stopped the short clock, and this is their time to think. */
  stopped?: true
  /** Present once the viewer has stopped it, which they can do only once. */
  own?: 'thinking' | 'done'
}

/** The open accusation under a rule that the people judge. */
export interface ReportView extends TimerView {
  id: number
  source: Source
  by: Seat
  /** The accused. */
  seat: Seat
  votes: Seat[]
  needed: number
}

/** What the timer has done for a player who has not moved since. */
export interface TimedOut {
  /** How long this viewer's log was before the timer's first move. */
  since: number
  /** Its moves in the latest turn in which it made any. */
  moves: Move[]
}

export interface GameUpdate extends TakeBackView {
  id: string
  view: GameView
  /** Where `events` start in this viewer's log. 0 replaces the log. */
  from: number
  events: GameEvent[]
  timer?: TimerView
  window?: WindowView
  report?: ReportView
  held?: Move
  timedOut?: TimedOut
  /** Only to a TV: whom the player who is taking a turn could shoot. */
  inReach?: Seat[]
  /** Only to a TV: the card or rule that switches off that player's ability. */
  abilityOff?: string
  /** By card, where the viewer would not pay the printed price. Without a seat: the player whose turn it is. */
  prices?: Record<string, number>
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
