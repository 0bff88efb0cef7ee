import { REACTION_LIMIT, type Reaction } from '@shared/evening'
import type { RefusalCode } from '@shared/protocol'
import type { Room } from '../room/room'
import type { Screen } from '../room/screen'
import type { Person } from '../room/table'

/** However many are watching, the table must stay readable behind them. */
const MOST_FROM_EVERYONE = 24

/** Passes reactions on to the TV, from those who have no part in the game any more. */
export class Reactions {
  private recent: { person: Person; at: number }[] = []

  constructor(private readonly room: Room) {}

  send(screen: Screen, reaction: Reaction): RefusalCode | undefined {
    const { room } = this
    const person = room.personAt(screen)
    if (!person) return 'not-seated'
    const seat = room.seatOf(screen)
    const isInTheGame = room.isPlaying && seat !== undefined && !room.dealer?.match.view().players[seat]?.dead
    if (!room.table.settings.reactions || !room.isDealt || isInTheGame) return 'not-now'

    const now = performance.now()
    this.recent = this.recent.filter(({ at }) => now - at < REACTION_LIMIT.ms)
    const own = this.recent.filter((sent) => sent.person === person)
    if (own.length >= REACTION_LIMIT.count || this.recent.length >= MOST_FROM_EVERYONE) return 'too-fast'
    this.recent.push({ person, at: now })
    room.tellTables({ type: 'reaction', person: person.id, reaction })
  }
}
