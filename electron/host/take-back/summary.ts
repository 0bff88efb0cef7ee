import type { GameEvent, Question } from '@shared/engine/public'
import type { MoveSummary } from '@shared/protocol'

/** Names a move by the question that it answered and by the table's own events, so it holds no secret. */
export function summaryOf(question: Question | undefined, events: readonly GameEvent[]): MoveSummary {
  if (question?.kind === 'character') return { kind: 'character' }
  // The payment's events come first, and do not name the move.
  const event = events.find((each) => each.type !== 'counter' && (each.type !== 'cards' || each.why !== 'pay'))
  switch (event?.type) {
    case 'play':
      return { kind: 'play', source: event.card, target: event.target }
    case 'ability':
      return { kind: 'play', source: event.character, target: event.target }
    case 'effect':
      return { kind: 'play', source: event.source, target: event.target }
    case 'pass':
      return { kind: 'pass' }
    case 'cards': {
      const source = event.count === 1 ? event.cards?.[0] : undefined
      if (source === undefined || event.why === 'offer') return { kind: 'other' }
      return { kind: event.to.zone === 'discard' ? 'discard' : 'take', source }
    }
    default:
      return { kind: 'other' }
  }
}
