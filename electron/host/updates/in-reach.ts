import type { Seat } from '@shared/engine/public'
import type { Match } from '../room/match'

/** Whom the player who is taking a turn could shoot. Distance and reach follow from what lies open on the table. */
export function inReach(match: Match): Seat[] | undefined {
  const { question, turn } = match.view()
  const me = question?.shape === 'turn' ? match.view(turn).me : undefined
  return me?.distances.flatMap((distance, seat) => (distance > 0 && distance <= me.reach ? [seat] : []))
}
