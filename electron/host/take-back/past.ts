import type { GameState } from '@shared/engine'
import { playerOf, type GameView, type Move, type Seat } from '@shared/engine/public'
import type { Guess } from '@shared/evening'
import type { MoveSummary, TakenBack } from '@shared/protocol'
import { showsRole, showsSomethingHidden, type Change } from './revelations'
import { summaryOf } from './summary'

/** A move, and the game as it stood before it. */
export interface Step {
  /** Never used twice in a game. */
  readonly id: number
  readonly move: MoveSummary
  readonly state: GameState
  /** How many events there were. */
  readonly records: number
  /** The bots' guesses that have given way to others since. */
  readonly guesses?: readonly Guess[]
}

/** What a game keeps so that moves can be taken back. It is replaced whole when it changes. */
export interface Past {
  /** The oldest first. */
  readonly steps: readonly Step[]
  readonly stepsMade: number
  /** How many of the last steps their own player may still take back. */
  readonly open: number
  readonly takeBacks: number
  readonly takenBack?: TakenBack
  /** By seat: what is added to the engine's prompt ids, which a take-back winds back, so that none is used twice. */
  readonly skippedIds: readonly number[]
}

export const NO_PAST: Past = { steps: [], stepsMade: 0, open: 0, takeBacks: 0, skippedIds: [] }

interface Circumstances {
  /** As things stood before the change. */
  view(seat?: Seat): GameView
  records: number
  /** Absent for a change that no message or bot has made as a move. */
  made?: { seat: Seat; move: Move }
}

/** The steps of this turn, and of the last one in which anyone moved. Picking characters is no turn. */
function withinReach(steps: readonly Step[], turn: number): readonly Step[] {
  const turnOf = ({ state }: Step) => state.turn.number
  const last = Math.max(...steps.map(turnOf).filter((each) => each < turn), 1)
  return steps.filter((step) => turnOf(step) >= Math.min(last, turn))
}

export function pastAfter(past: Past, change: Change, { view, records, made }: Circumstances): Past {
  const { before, after } = change
  const { question } = view()
  const counted = after.players.findIndex(({ moves }, seat) => moves !== before.players[seat]?.moves)
  const isWindowLeft = question?.timed && (!made || made.move.verb === 'pass')
  const seat = isWindowLeft || counted < 0 ? undefined : (made?.seat ?? counted)
  const isSameStack = before.stack.length === after.stack.length && before.stack.at(-1) === after.stack.at(-1)
  // Letting a window go by must leave no trace.
  if (seat === undefined && isSameStack && change.records.length === 0) return past
  if (showsRole(change)) return { ...past, steps: [], open: 0, takenBack: undefined }
  // A window that closes is part of the move that opened it, whose player now knows that nobody stepped in.
  if (seat === undefined && (question?.timed || change.records.length === 0)) {
    return { ...past, steps: withinReach(past.steps, after.turn.number), open: 0 }
  }

  const events = change.records.map(({ open }) => open)
  const move: MoveSummary = { seat, ...(made?.move.verb === 'end' ? { kind: 'end' } : summaryOf(question, events)) }
  const step = { id: past.stepsMade, move, state: before, records }
  const steps = withinReach([...past.steps, step], after.turn.number)
  const earlier = past.steps.at(-1)?.move.seat
  const goesOn = seat !== undefined && earlier !== undefined && playerOf(before, earlier) === playerOf(before, seat)
  const isOpen = seat !== undefined && !showsSomethingHidden(change, seat, view(seat))
  const open = Math.min(steps.length, isOpen ? (goesOn ? past.open : 0) + 1 : 0)
  return { ...past, steps, stepsMade: past.stepsMade + 1, open, takenBack: undefined }
}

/** Keeps a bot's replaced guess with the last step, so that a take-back restores it. */
export function pastWithGuess(past: Past, guess: Guess): Past {
  const last = past.steps.at(-1)
  if (!last) return past
  return { ...past, steps: [...past.steps.slice(0, -1), { ...last, guesses: [...(last.guesses ?? []), guess] }] }
}
