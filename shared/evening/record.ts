import type { GameEvent, Role, Seat, TableOptions } from '../engine/public'
import type { Call } from './forecast'
import { replayVersionOf } from './replay-version'

export interface Participant {
  id: string
  name: string
  bot?: boolean
  face?: string
}

/** What someone thinks a seat is. Each person has at most one for each role that a seat has had: their last. */
export interface Guess {
  /** A participant's id. */
  by: string
  seat: Seat
  role: Role
  /** How many events had happened when it was made. */
  at: number
}

/** An onlooker's call. A later one about the same question replaces it, but both are kept in case moves are taken back. */
export interface Prediction extends Pick<Guess, 'by' | 'at'> {
  /** Its maker's. Absent for a watcher. */
  seat?: Seat
  call: Call
}

/** A finished game. Its recap needs only the public events; a replay needs them with every secret open. */
export interface GameRecord {
  id: string
  startedAt: number
  endedAt: number
  /** Absent where they are the defaults. The other house rules are in the first event. */
  options?: TableOptions
  /** By seat. */
  players: Participant[]
  /** Only those who guessed or predicted. */
  watchers: Participant[]
  guesses: Guess[]
  predictions?: Prediction[]
  events: GameEvent[]
}

/** Its version is the newest that can be read. */
export const REPLAY_HEADER = { format: 'sundown-replay', version: 2 } as const
export const MAX_REPLAY_MEGABYTES = 16
export const MAX_REPLAY_BYTES = MAX_REPLAY_MEGABYTES * 1024 * 1024

/** The text of a replay file, which is also how the history stores a game. */
export const replayText = (record: GameRecord): string =>
  `${JSON.stringify({ ...REPLAY_HEADER, version: replayVersionOf(record.events), ...record })}\n`

/** What a saved replay is called, after the local time at which its game began. */
export function replayFileName(start: Date): string {
  const parts = [start.getFullYear(), start.getMonth() + 1, start.getDate(), start.getHours(), start.getMinutes()]
  const [year, month, day, hour, minute] = parts.map((part) => String(part).padStart(2, '0'))
  return `sundown-${year}-${month}-${day}-${hour}${minute}.json`
}

export interface ReplayProblem {
  problem: 'empty' | 'oversized' | 'foreign' | 'newer' | 'encoding' | 'broken' | 'damaged' | 'unfinished' | 'unreadable'
  /** The path to the value that is `damaged`. */
  where?: string
}

export type ReplayReading = { record: GameRecord } | ReplayProblem
