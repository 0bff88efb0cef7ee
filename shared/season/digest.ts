import type { CharacterId, Role, Seat } from '../engine/public'
import { feudsOf, readersOf, shotsIn, timelineOf, type GameRecord } from '../evening'

export interface SeatDigest {
  name: string
  bot?: boolean
  face?: string
  role?: Role
  /** On a player's second seat: their first. */
  playedBy?: Seat
  character?: CharacterId
  won: boolean
  /** The other players who hit this one with an aimed attack, or put them out. */
  foes: { seat: Seat; hits: number; kills: number }[]
}

/** Somebody's guesses at the roles that they could not know. */
export interface Reads {
  made: number
  right: number
  points: number
  /** The one that scored the most, and whose role it named. */
  best?: { name: string; role: Role; turn: number; points: number }
}

/** The little that the season needs of a game. */
export interface Digest {
  startedAt: number
  seats: SeatDigest[]
  readers: (Reads & { name: string })[]
}

function readersIn(record: GameRecord): Digest['readers'] {
  return readersOf(record).flatMap(({ name, bot, guesses, points }) => {
    const made = guesses.filter(({ known }) => !known)
    const right = made.filter(({ right }) => right).sort((a, b) => b.points - a.points)
    const [top] = right
    const best = top && {
      name: record.players[top.seat]?.name ?? '',
      role: top.role,
      turn: top.turn,
      points: top.points,
    }
    return bot ? [] : { name, made: made.length, right: right.length, points, best }
  })
}

export function digestOf(record: GameRecord): Digest {
  const { board, falls } = timelineOf(record.events)
  const feuds = feudsOf(shotsIn(record.events))
  const foesOf = (target: Seat) =>
    record.players
      .map((_, seat) => ({
        seat,
        hits: feuds.find((feud) => feud.by === seat && feud.target === target)?.hits ?? 0,
        kills: falls.filter((fall) => fall.by === seat && fall.seat === target).length,
      }))
      .filter(({ seat, hits, kills }) => seat !== target && hits + kills > 0)
  const roles = record.events.flatMap((event) => (event.type === 'over' ? event.roles : []))
  const seats = record.players.map(({ name, bot, face }, seat) => ({
    name,
    bot,
    face,
    role: roles[seat],
    playedBy: board.players[seat]?.controller,
    character: board.players[seat]?.character,
    won: Boolean(board.winners?.includes(seat)),
    foes: foesOf(seat),
  }))
  return { startedAt: record.startedAt, seats, readers: readersIn(record) }
}
