import type { PlayerView, Seat } from '../engine/public'
import { awardsOf, type Award } from './awards'
import { readersOf, type Reader } from './guesses'
import { predictorsOf, type Predictor } from './predictions'
import type { GameRecord, Participant } from './record'
import { roleSince } from './roles'
import { feudsOf, shotsIn, type Feud } from './shots'
import { timelineOf, type Fall, type Timeline } from './timeline'

/** One player's part in a game. */
export interface Part extends Participant, Pick<PlayerView, 'character' | 'role' | 'maxLife'> {
  seat: Seat
  won: boolean
  lives: number[]
  /** A player who comes back can fall more than once. */
  falls: Fall[]
  /** The last of them, unless the player was alive again at the end. */
  fall?: Fall
}

/** The story of a finished game. */
export interface Recap {
  timeline: Timeline
  parts: Part[]
  feuds: Feud[]
  readers: Reader[]
  predictors: Predictor[]
  awards: Award[]
}

export function recapOf(record: GameRecord): Recap {
  const { events } = record
  const timeline = timelineOf(events)
  const { board, lives } = timeline
  const parts = record.players.map((person, seat): Part => {
    const { character, role, maxLife = 0, dead, ghost } = board.players[seat] ?? {}
    const won = Boolean(board.winners?.includes(seat))
    const falls = timeline.falls.filter((fall) => fall.seat === seat)
    // A player can come back, so only a fall that lasted ended their game.
    const fall = dead || ghost ? falls[falls.length - 1] : undefined
    // An earlier character may have had more life, and the chart must hold it.
    const own = lives[seat] ?? []
    return { ...person, seat, character, role, maxLife: Math.max(maxLife, ...own), won, falls, fall, lives: own }
  })
  const [shots, readers] = [shotsIn(events), readersOf(record)]
  // A role that has changed hands says nothing of whose side its player was on earlier.
  const roles = parts.map(({ seat, role }) => (roleSince(events, seat) === 0 ? role : undefined))
  const awards = awardsOf({ events, roles, shots, readers })
  return { timeline, parts, feuds: feudsOf(shots), readers, predictors: predictorsOf(record), awards }
}
