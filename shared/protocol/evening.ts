import type { Remark } from '../company'
import type { OwnView } from '../engine/public'
import type { GameRecord, Guess, Scoreboard, Tally } from '../evening'
import type { SeasonOnTv } from './season'

export const SHOWS = ['recap', 'replay'] as const
export type ShowKind = (typeof SHOWS)[number]

export const SPEEDS = [0.5, 1, 2, 4] as const
export type Speed = (typeof SPEEDS)[number]

/** One press of a control. A replay counts in events, and a recap in pictures. */
export interface Steering {
  paused?: boolean
  speed?: Speed
  to?: number
  step?: 1 | -1
  turn?: 1 | -1
}

/** How far a show has got on a TV. */
export interface Progress {
  position: number
  paused: boolean
  speed: Speed
}

/** A finished game that the host has put on the TV, which fetches it from `/replays/GAME`. */
export interface Screening {
  game: string
  show: ShowKind
  paused: boolean
  speed: Speed
  /** How often the host has steered, and how the last time. */
  presses: number
  last?: Steering
  /** Where a TV last reported it to be. */
  position?: number
}

export type ShownTally = Pick<Tally, 'id' | 'points' | 'streak' | 'last'>

export interface EveningView {
  /** The viewer's own, while the game runs. */
  guesses?: Pick<Guess, 'seat' | 'role'>[]
  /** The seats that the viewer held earlier in this game, which they may not guess. */
  formerSeats?: Guess['seat'][]
  /** How the viewer's own predictions stand, once they have made one. */
  tally?: Tally
  /** For the TV: the prediction points of the players, and of the best watchers. */
  tallies?: ShownTally[]
  /** By seat. Only for a player who is out, at a table that was dealt with `openHands`. */
  revealed?: Pick<OwnView, 'role' | 'hand'>[]
  /** The viewer's seat has been shown those, so they can no longer guess, predict or take a seat in this game. */
  insider?: true
  /** The last thing that a bot has said in the running game. */
  remark?: Remark
  /** The game on the table, once it is over, with everyone's guesses. Its events are the viewer's log. */
  finished?: Omit<GameRecord, 'events'>
  /** Between games. */
  scores?: Scoreboard
  screening?: Screening
  season?: SeasonOnTv
}
