import type { EventType, GameEvent } from '../engine/public'
import { versionOf } from '../sets/facts'

const LATER_EVENTS: EventType[] = [
  ...(['effect', 'choice', 'counter', 'mark', 'zone'] as const),
  ...(['presence', 'seating', 'hand', 'control', 'takeover'] as const),
]

function versionOfEvent(event: GameEvent): 1 | 2 {
  if (event.type === 'start') return event.house ? 2 : versionOf(event)
  if (event.type === 'character') return versionOf({ characters: [event.character] })
  return LATER_EVENTS.includes(event.type) ? 2 : 1
}

/** The oldest version that can hold a game, so that an older Sundown opens whatever it could have played. */
export const replayVersionOf = (events: readonly GameEvent[]): 1 | 2 =>
  events.some((event) => versionOfEvent(event) > 1) ? 2 : 1
