import type { GameEvent, Seat } from '@shared/engine/public'
import { logLines, seatOf, type LogLine, type Telling } from '../../story'

/** More than a round of play, and little enough to word afresh at every update. */
const RECENT_EVENTS = 250
const MOST_LINES = 3

const lastIndex = (events: GameEvent[], matches: (event: GameEvent) => boolean): number =>
  events.map(matches).lastIndexOf(true)

/** Up to here the player was looking: their last move, or the last turn that they finished. */
function lastSeen(events: GameEvent[], me: Seat | undefined): number {
  const thisTurn = lastIndex(events, ({ type }) => type === 'turn')
  return Math.max(
    lastIndex(events, (event) => (event.type === 'play' || event.type === 'pass') && event.seat === me),
    lastIndex(events.slice(0, thisTurn), (event) => event.type === 'turn' && event.seat === me),
  )
}

/**
 * The few lines that a glance at the phone should give, oldest first. A card that was taken or given stays among them
 * until the player has moved again, since their phone may have been asleep.
 */
export function latestNews(log: GameEvent[], telling: Telling): LogLine[] {
  const events = log.slice(-RECENT_EVENTS)
  const seen = lastSeen(events, telling.me)
  const lines = logLines(events, telling).map((line) => ({ ...line, mine: line.mine && line.index > seen }))
  const kept = lines.filter(({ mine, event }) => mine && event.type === 'cards').slice(1 - MOST_LINES)
  // The heading already says whose turn it is.
  const latest = lines
    .filter((line) => !kept.includes(line) && line.event.type !== 'turn')
    .slice(kept.length > 1 ? -1 : -2)
  return [...kept, ...latest].sort((a, b) => a.index - b.index)
}

function isGood(event: GameEvent, me: Seat | undefined): boolean {
  if (event.type === 'cards') return event.to.zone === 'hand' && seatOf(event.to) === me
  return event.type === 'heal' || (event.type === 'check' && event.lucky)
}

/** How a line about the player stands out from the rest. */
export const toneOf = ({ mine, event }: LogLine, me: Seat | undefined): 'good' | 'bad' | undefined =>
  mine ? (isGood(event, me) ? 'good' : 'bad') : undefined
