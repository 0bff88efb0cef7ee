import type { CardMovement, GameEvent, Seat } from '@shared/engine/public'
import { eventText } from './event-text'
import { seatOf } from './places'
import type { Telling } from './telling'

export interface LogLine {
  /** The event's place among those given. */
  index: number
  event: GameEvent
  text: string
  /** It happened to the reader, and not by their own choice. */
  mine: boolean
}

const ROUTINE: CardMovement[] = ['deal', 'offer', 'checked']
const UNASKED_FOR: CardMovement[] = ['steal', 'destroy', 'reward', 'pass-on', 'penalty', 'inherit', 'give']

/** False for bookkeeping, and for an event that a neighbouring line already tells. */
export function isWorthTelling(event: GameEvent): boolean {
  if (event.type === 'role') return event.open === true || event.source !== undefined
  if (event.type === 'cards') return !ROUTINE.includes(event.why)
  if (event.type === 'borrow') return event.character !== null
  // A mark that is a number keeps count of what the log has told.
  if (event.type === 'mark') return event.value !== null && event.id !== 'engaged' && !/^\d+$/.test(event.value)
  // The character who takes a turn over has just been exposed, which says so.
  if (event.type === 'control' || event.type === 'takeover') return false
  // An attack from nobody follows no play that would tell it.
  if (event.type === 'attack') return event.by === undefined
  return event.type !== 'pass' && event.type !== 'zone'
}

function happensTo(event: GameEvent, me: Seat): boolean {
  switch (event.type) {
    case 'play':
      return event.seat !== me && seatOf(event.to) === me
    case 'cards':
      return UNASKED_FOR.includes(event.why) && [event.from, event.to].map(seatOf).includes(me)
    case 'role':
    case 'character':
      return event.seat === me && event.source !== undefined
    case 'presence':
    case 'check':
    case 'skipped':
    case 'damage':
    case 'heal':
    case 'eliminated':
      return event.seat === me
    default:
      return false
  }
}

export function logLines(events: readonly GameEvent[], telling: Telling): LogLine[] {
  const { me } = telling
  return events.flatMap((event, index) => {
    const text = isWorthTelling(event) ? eventText(event, telling) : ''
    return text ? [{ index, event, text, mine: me !== undefined && happensTo(event, me) }] : []
  })
}
