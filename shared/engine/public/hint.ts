import type { Move } from './prompt'
import type { Seat } from './terms'

export interface HintReason {
  code: string
  seat?: Seat
  count?: number
}

/** What a bot would do in a player's place, and why. */
export interface Hint {
  move: Move
  reason: HintReason
}
