import { isOut, REACTION_LIMIT } from '@shared/evening'
import type { Handlers } from '../room/inbox'
import type { Room } from '../room/room'
import type { Person } from '../room/state'

/** However many are watching, the TV must stay readable behind their reactions. */
const MOST_FROM_EVERYONE = 24

/** Passes reactions on to the TV, from those who have no part in the game any more. */
export function reactionMessages(room: Room): Handlers<'react'> {
  let recent: { person: Person; at: number }[] = []

  return {
    react({ reaction }, sender) {
      const person = room.personAt(sender)
      if (!person) return 'not-seated'
      const seat = room.seatOf(sender)
      const isInTheGame = room.match?.isOver === false && seat !== undefined && !isOut(room.match.view(), seat)
      if (!room.state.settings.reactions || !room.isDealt || isInTheGame) return 'not-now'

      const now = performance.now()
      recent = recent.filter(({ at }) => now - at < REACTION_LIMIT.ms)
      const own = recent.filter((sent) => sent.person === person)
      if (own.length >= REACTION_LIMIT.count || recent.length >= MOST_FROM_EVERYONE) return 'too-fast'
      recent.push({ person, at: now })
      room.screens.tellTvs({ type: 'reaction', person: person.id, reaction })
    },
  }
}
