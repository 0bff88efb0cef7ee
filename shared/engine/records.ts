import type { GameEvent, Seat } from './public'

/** An event with its audience: `open` is for everyone, except those whom `secret` tells more. */
export interface EventRecord {
  open: GameEvent
  secret?: { to: Seat[]; event: GameEvent }
}

/** What a seat is told. The table and spectators have no seat. */
export const eventsFor = (records: readonly EventRecord[], seat: Seat | undefined): GameEvent[] =>
  records.map(({ open, secret }) => (seat !== undefined && secret?.to.includes(seat) ? secret.event : open))

/** The events with every secret in them. Only for a game that is over. */
export const openEvents = (records: readonly EventRecord[]): GameEvent[] =>
  records.map(({ open, secret }) => secret?.event ?? open)
