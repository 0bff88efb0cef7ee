import type { PlayerView, Seat } from '../engine/public'
import { awardsOf, type Award } from './awards'
import { readersOf, type Reader } from './guesses'
import type { GameRecord, Participant } from './record'
import { feudsOf, shotsIn, type Feud } from './shots'
import { timelineOf, type Fall, type Timeline } from './timeline'

/** One player's part in a game. */
export interface Part extends Participant, Pick<PlayerView, 'character' | 'role' | 'maxLife'> {
  seat: Seat
  won: boolean
  lives: number[]
  fall?: Fall
}

/** The story of a finished game. */
export interface Recap {
  timeline: Timeline
  parts: Part[]
  feuds: Feud[]
  readers: Reader[]
  awards: Award[]
}

export function recapOf(record: GameRecord): Recap {
  const { events } = record
  const timeline = timelineOf(events)
  const { board, lives, falls } = timeline
  const parts = record.players.map((person, seat): Part => {
    const { character, role, maxLife = 0, dead, ghost } = board.players[seat] ?? {}
    const won = Boolean(board.winners?.includes(seat))
    // A player can come back, so only a fall that lasted ended their game.
    const fall = dead || ghost ? falls.filter((fall) => fall.seat === seat).pop() : undefined
    return { ...person, seat, character, role, maxLife, won, fall, lives: lives[seat] ?? [] }
  })
  const [shots, readers] = [shotsIn(events), readersOf(record)]
  const awards = awardsOf({ events, roles: parts.map(({ role }) => role), shots, readers })
  return { timeline, parts, feuds: feudsOf(shots), readers, awards }
}
