import { boardAfter, EMPTY_BOARD, type Board } from '../engine/public'
import type { GameRecord, Participant, ReplayProblem } from './record'

/** What a list shows of a game. */
export interface GameSummary extends Pick<GameRecord, 'id' | 'startedAt'> {
  players: Participant[]
  /** As it lay at the end. */
  board: Board
  /** An address that saves its replay. The launcher has no host to give one. */
  download?: string
}

export type HistoryEntry = GameSummary | (Pick<GameRecord, 'id' | 'startedAt'> & ReplayProblem)

/** Some stored games, the newest first. */
export interface HistoryPage {
  total: number
  entries: HistoryEntry[]
}

export function summaryOf({ id, startedAt, players, events }: GameRecord): GameSummary {
  return { id, startedAt, players, board: events.reduce(boardAfter, EMPTY_BOARD) }
}
