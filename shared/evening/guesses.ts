import { ROLES, type Board, type GameEvent, type Role, type Seat } from '../engine/public'
import type { GameRecord, Guess, Participant } from './record'

/** What a right guess is worth in the first turn, and what that has shrunk to by the end of the game. */
const GUESS_POINTS = { most: 100, least: 10 } as const

export interface ScoredGuess extends Pick<Guess, 'seat' | 'role'> {
  right: boolean
  /** The guesser could work the role out from public facts and their own role. */
  known: boolean
  /** From 1. */
  turn: number
  points: number
}

/** One person's guesses, with their points. */
export interface Reader extends Participant {
  /** Absent for a watcher. */
  seat?: Seat
  guesses: ScoredGuess[]
  points: number
}

/** The roles of which a copy still lies face down. It takes only public facts, so every phone offers the same ones. */
export const hiddenRoles = (dealt: readonly Role[], { players }: Pick<Board, 'players'>): Role[] =>
  ROLES.filter(
    (role) => dealt.filter((copy) => copy === role).length > players.filter((player) => player.role === role).length,
  )

const turnsIn = (events: readonly GameEvent[]) => events.filter(({ type }) => type === 'turn').length

/** Whether a role lay face up, was the guesser's own, or was the only kind that the others left over. */
function wasKnown(target: Seat, guesser: Seat | undefined, past: readonly GameEvent[], roles: readonly Role[]) {
  const shown = new Set<Seat>()
  for (const event of past) {
    if (event.type === 'eliminated' || (event.type === 'role' && event.open)) shown.add(event.seat)
    else if (event.type === 'role') shown.delete(event.seat)
  }
  const isHidden = (seat: Seat) => seat !== guesser && !shown.has(seat)
  return !isHidden(target) || roles.every((role, seat) => !isHidden(seat) || role === roles[target])
}

/** Everyone who guessed, the best first. */
export function readersOf({ players, watchers, guesses, events }: GameRecord): Reader[] {
  const roles = events.flatMap((event) => (event.type === 'over' ? event.roles : []))
  const turns = Math.max(1, turnsIn(events))

  function scored({ seat, role, at }: Guess, guesser?: Seat): ScoredGuess {
    const past = events.slice(0, at)
    const turn = Math.max(1, turnsIn(past))
    const [right, known] = [role === roles[seat], wasKnown(seat, guesser, past, roles)]
    const worth = GUESS_POINTS.most - Math.round(((GUESS_POINTS.most - GUESS_POINTS.least) * (turn - 1)) / turns)
    return { seat, role, right, known, turn, points: right && !known ? worth : 0 }
  }

  return [...players, ...watchers]
    .map((person, index): Reader => {
      const seat = index < players.length ? index : undefined
      // A latecomer who took over a bot may have guessed about the seat that became their own.
      const own = guesses.filter((guess) => guess.by === person.id && guess.seat !== seat)
      const marks = own.map((guess) => scored(guess, seat)).sort((a, b) => a.seat - b.seat)
      return { ...person, seat, guesses: marks, points: marks.reduce((sum, { points }) => sum + points, 0) }
    })
    .filter((reader) => reader.guesses.length > 0)
    .sort((a, b) => b.points - a.points)
}

/** 1 for the best. Equal points share a place. */
export const placeOf = (reader: Reader, readers: readonly Reader[]): number =>
  1 + readers.filter(({ points }) => points > reader.points).length
