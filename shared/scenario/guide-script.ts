import type { Move, Seat } from '../engine/public'
import type { Position } from './format'

/** One thing that the coach says. With no `task`, `suspects` or `others`, it waits to be read. */
export interface GuideStep {
  /** Its words are `coach.step.ID`. */
  id: string
  /** The kind of card that the words are about, if it is not that of the task. */
  card?: string
  /** The newcomer's move. Its `card` is a kind, and without one any card will do. */
  task?: Pick<Move, 'verb' | 'card' | 'target'>
  /** The task may be done at any earlier point of the same turn. */
  early?: true
  /** A question about a role, and the seat that answers it. */
  suspects?: Seat[]
  culprit?: Seat
  /** The other players' moves, as the steps of a scenario. They pass every question that these do not answer. */
  others?: string[]
}

/** A guided game for seat 0. The game is over when only the last step is left. */
export interface GuideScript {
  position: Position
  /** What the coach's words call each seat. */
  cast: string[]
  steps: GuideStep[]
}
