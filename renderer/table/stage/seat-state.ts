import type { Question, Seat } from '@shared/engine/public'
import type table from '../../i18n/en/table.json'
import type { Asking } from '../../story'
import type { Scene } from '../staging/scene'

/** A seat's colour, and the word that repeats it. */
export interface SeatState {
  tone: 'paper' | 'gold' | 'target' | 'dim'
  tag?: keyof typeof table.tag
  isAsked?: boolean
  /** The player who is taking a turn could shoot them. */
  isInReach?: boolean
}

/** The base game's questions that have a word of their own. */
const TAGS: Partial<Record<string, SeatState['tag']>> = {
  draw: 'drawing',
  return: 'drawing',
  discard: 'discarding',
  shot: 'dodge',
  dying: 'dying',
}

function whenAsked({ kind, shape }: Question): SeatState {
  if (shape === 'answer') return { tone: 'target', tag: TAGS[kind] ?? 'answer', isAsked: true }
  return { tone: 'gold', tag: TAGS[kind] ?? (shape === 'turn' ? 'playing' : 'choosing'), isAsked: true }
}

export function seatState(seat: Seat, { board, aim }: Scene, asking?: Asking): SeatState {
  const { question, waiting = [] } = asking ?? {}
  if (board.winners?.includes(seat)) return { tone: 'gold', tag: 'winner' }
  if (board.players[seat]?.dead) return { tone: 'dim', tag: 'out' }
  // Nobody has to answer a timed question, so nobody is singled out for it.
  if (question && !question.timed && waiting.includes(seat)) return whenAsked(question)
  if (question?.kind === 'character' && !question.characters) return { tone: 'paper', tag: 'ready' }
  if (aim?.target === seat || question?.target === seat) return { tone: 'target', tag: 'target' }
  if (aim?.by === seat) return { tone: 'gold', tag: aim.kind === 'shot' ? 'shooting' : 'attacking' }
  if (board.turn !== seat || board.winners) return { tone: 'paper' }
  // Gold is for whoever acts now, which in a General Store is not always the player whose turn it is.
  return { tone: question ? 'paper' : 'gold', tag: 'playing' }
}
