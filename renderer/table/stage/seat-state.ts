import type { QuestionKind, Seat } from '@shared/engine/public'
import type table from '../../i18n/en/table.json'
import type { Asking } from '../../story'
import type { Scene } from '../staging/scene'

/** A seat's colour, and the word that repeats it. */
export interface SeatState {
  tone: 'paper' | 'gold' | 'target' | 'dim'
  tag?: keyof typeof table.tag
  isAsked?: boolean
}

const CHOOSING: SeatState = { tone: 'gold', tag: 'choosing' }

const WHEN_ASKED: Record<QuestionKind, SeatState> = {
  character: CHOOSING,
  draw: { tone: 'gold', tag: 'drawing' },
  return: { tone: 'gold', tag: 'drawing' },
  copy: CHOOSING,
  play: { tone: 'gold', tag: 'playing' },
  discard: { tone: 'gold', tag: 'discarding' },
  shot: { tone: 'target', tag: 'dodge' },
  raid: { tone: 'target', tag: 'answer' },
  duel: { tone: 'target', tag: 'answer' },
  dying: { tone: 'target', tag: 'dying' },
  check: CHOOSING,
  store: CHOOSING,
  take: CHOOSING,
}

export function seatState(seat: Seat, { board, aim }: Scene, asking?: Asking): SeatState {
  const { question, waiting = [] } = asking ?? {}
  if (board.winners?.includes(seat)) return { tone: 'gold', tag: 'winner' }
  if (board.players[seat]?.dead) return { tone: 'dim', tag: 'out' }
  if (question && waiting.includes(seat)) return { ...WHEN_ASKED[question.kind], isAsked: true }
  if (question?.kind === 'character') return { tone: 'paper', tag: 'ready' }
  if (aim?.target === seat || question?.target === seat) return { tone: 'target', tag: 'target' }
  if (aim?.by === seat) return { tone: 'gold', tag: aim.kind === 'shot' ? 'shooting' : 'attacking' }
  if (board.turn !== seat || board.winners) return { tone: 'paper' }
  // Gold is for whoever acts now, which in a General Store is not always the player whose turn it is.
  return { tone: question ? 'paper' : 'gold', tag: 'playing' }
}
