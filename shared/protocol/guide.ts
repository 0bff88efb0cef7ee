import type { Move, Seat } from '../engine/public'

/** A move in which `card` is a kind, or is left out where any card will do. */
export type Task = Pick<Move, 'verb' | 'card' | 'target'>

/** Where the viewer's guided first game has got to. */
export interface GuideView {
  /** Picks the coach's words. */
  step: string
  /** From 0 to 1. */
  progress: number
  /** What the coach's words call each seat. */
  cast: string[]
  /** What the step waits for: that it is read, a move, one of the `suspects`, the other players, or nothing more. */
  awaits: 'reading' | 'move' | 'answer' | 'others' | 'nothing'
  task?: Task
  suspects?: Seat[]
  /** The kind of card that the words are about. */
  card?: string
  /** How often the viewer has strayed from this step. Such a move or answer is accepted, and not made. */
  slips: number
  /** The viewer holds the host's controls, which are put away meanwhile. */
  isHost?: true
}
