import type { Seat, Source } from '../engine/public'

export const MOVE_KINDS = ['play', 'discard', 'take', 'pass', 'end', 'character', 'other'] as const

/** A move, as far as the whole table saw it. */
export interface MoveSummary {
  /** Absent for what the table did together, such as a vote. */
  seat?: Seat
  kind: (typeof MOVE_KINDS)[number]
  /** The card, character or rule. */
  source?: Source
  target?: Seat
}

/** The last move, while the viewer may take it back. `step` names it in the request. */
export interface TakeBackOffer {
  step: number
  move: MoveSummary
}

/** What has been taken back, until the next move. */
export interface TakenBack {
  move: MoveSummary
  /** The host stepped back. Otherwise the move's own player took it back. */
  byHost?: true
  /** The name of that host, if they have given one. */
  name?: string
}

export interface TakeBackView {
  /** How many moves have been taken back in this game. When it changes, the log is sent afresh. */
  takeBacks?: number
  takenBack?: TakenBack
  takeBack?: TakeBackOffer
  /** For the host: the latest moves that can be stepped back, the last one first. */
  stepBack?: TakeBackOffer[]
}
