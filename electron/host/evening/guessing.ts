import type { MessageOf, RefusalCode } from '@shared/protocol'
import type { Room } from '../room/room'
import type { Screen } from '../room/screen'
import { everyone } from '../room/table'

/** Whether a guess is accepted depends only on what is public, so a refusal betrays nothing. */
export function guess(room: Room, screen: Screen, { game, seat, role }: MessageOf<'guess'>): RefusalCode | undefined {
  const by = room.personAt(screen)?.id
  const match = room.dealer?.match
  if (by === undefined) return 'not-seated'
  if (match?.data.id !== game) return 'not-now'
  const target = match.view().players[seat]
  if (!target) return 'no-such-person'
  if (target.role || seat === room.seatOf(screen)) return 'not-now'

  const { guesses = [], records } = match.data
  const earlier = guesses.find((other) => other.by === by && other.seat === seat)
  // Saying the same again must not make it a later guess.
  if (earlier?.role === role) return undefined
  const present = new Set(everyone(room.table).map(({ id }) => id))
  match.data.guesses = guesses.filter((other) => other !== earlier && present.has(other.by))
  if (role) match.data.guesses.push({ by, seat, role, at: records.length })
}
