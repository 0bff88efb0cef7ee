import { boardAfter, EMPTY_BOARD, type Board, type GameEvent, type Seat } from '../engine/public'
import { isAimedAbility, isOwnPlay } from './shots'

export interface Turn {
  seat: Seat
  /** How many events have happened once it has begun. */
  position: number
}

export interface Fall {
  seat: Seat
  /** From 1. */
  turn: number
  by?: Seat
  /** The card or character that took the last life. */
  source?: string
  /** How many events had happened before the play that led to it. */
  position: number
}

export interface Timeline {
  turns: Turn[]
  falls: Fall[]
  /** By seat: the life at the deal, and then at the end of each turn. */
  lives: number[][]
  /** As it lay at the end. */
  board: Board
}

export function timelineOf(events: readonly GameEvent[]): Timeline {
  const turns: Turn[] = []
  const falls: Fall[] = []
  const boards: Board[] = []
  const lastHurtBy = new Map<Seat, string>()
  let board = EMPTY_BOARD
  let leadUp = 0

  events.forEach((event, index) => {
    if (event.type === 'turn' || isOwnPlay(event) || isAimedAbility(event, board)) leadUp = index
    if (event.type === 'damage') lastHurtBy.set(event.seat, event.source)
    if (event.type === 'turn') {
      turns.push({ seat: event.seat, position: index + 1 })
      boards.push(board)
    }
    // A ghost that goes has not fallen again.
    if (event.type === 'eliminated' && !board.players[event.seat]?.ghost) {
      const { seat, by } = event
      falls.push({ seat, by, turn: Math.max(1, turns.length), source: lastHurtBy.get(seat), position: leadUp })
    }
    board = boardAfter(board, event)
  })

  const lifeOf = (seat: Seat) => [...boards, board].map(({ players }) => Math.max(0, players[seat]?.life ?? 0))
  return { turns, falls, lives: board.players.map((_, seat) => lifeOf(seat)), board }
}

/** The number of the turn that is being played after so many events, or 0 during the deal. */
export const turnAt = ({ turns }: Timeline, position: number): number =>
  turns.filter((turn) => turn.position <= position).length
