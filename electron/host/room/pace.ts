import type { EventType, GameEvent, QuestionKind } from '@shared/engine/public'
import { REVEAL_MS, type BotPace } from '@shared/protocol'

/** `instant` is for programs, and overrides the table's setting. */
export type Pace = 'human' | 'instant'

/** How much of `botDelayMs` a bot waits at each pace. */
export const WAIT_SHARES: Record<BotPace, number> = { relaxed: 1, brisk: 0.5, fast: 0.2 }

const THINKING_MS: Partial<Record<QuestionKind, number>> = { character: 300, discard: 450, store: 700, play: 900 }
const USUAL_THINKING_MS = 800
/** Time for the room to take in what the table has just shown. */
const WATCHING_MS: Partial<Record<EventType, number>> = {
  start: 800,
  character: 200,
  turn: 500,
  play: 600,
  ability: 600,
  check: 1200,
  skipped: 600,
  damage: 500,
  eliminated: 2200,
}
const LONGEST_MS = 4500

/** How long a bot waits before it moves. It is given only what everyone sees, so the wait gives away nothing about its hand. */
export function botDelayMs(question: QuestionKind, justSeen: readonly GameEvent[]): number {
  const watching = justSeen.reduce((sum, { type }) => sum + (WATCHING_MS[type] ?? 0), 0)
  const reveals = justSeen.filter((event) => event.type === 'cards' && event.why === 'reveal').length
  return Math.min(LONGEST_MS, (THINKING_MS[question] ?? USUAL_THINKING_MS) + watching) + reveals * REVEAL_MS
}
