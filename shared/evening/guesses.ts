import type { GameEvent, Seat } from '../engine/public'
import type { GameRecord, Guess, Participant } from './record'
import { faceUpRoles, nextShown, roleSince } from './roles'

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

const turnsIn = (events: readonly GameEvent[]) => events.filter(({ type }) => type === 'turn').length

/** Whether a role lay face up, was the guesser's own, or was the only kind that the others left over. */
function wasKnown({ seat: target, at }: Guess, guesser: Seat | undefined, { players, events }: GameRecord): boolean {
  const faceUp = faceUpRoles(events.slice(0, at))
  if (faceUp.has(target)) return true
  // Roles that were dealt anew later are the same ones in another order, so only the guesser's own is no longer known.
  const hidden = players.flatMap((_, seat) => (faceUp.has(seat) ? [] : [{ seat, ...nextShown(events, seat, at) }]))
  const unknown = hidden.filter(({ seat, isSame }) => seat !== guesser || !isSame)
  return new Set(unknown.map(({ role }) => role)).size === 1
}

/** The guesses about the roles that their seats still have. */
export const standingGuesses = (guesses: readonly Guess[], events: readonly GameEvent[]): Guess[] =>
  guesses.filter(({ seat, at }) => at >= roleSince(events, seat))

/** Everyone who guessed, the best first. */
export function readersOf(record: GameRecord): Reader[] {
  const { players, watchers, guesses, events } = record
  const turns = Math.max(1, turnsIn(events))

  /** A guess lapses when its role is dealt anew before anyone has seen it. */
  function scored(guess: Guess, guesser?: Seat): ScoredGuess | [] {
    const { seat, role, at } = guess
    const truth = nextShown(events, seat, at)
    if (!truth.isSame) return []
    const turn = Math.max(1, turnsIn(events.slice(0, at)))
    const [right, known] = [role === truth.role, wasKnown(guess, guesser, record)]
    const worth = GUESS_POINTS.most - Math.round(((GUESS_POINTS.most - GUESS_POINTS.least) * (turn - 1)) / turns)
    return { seat, role, right, known, turn, points: right && !known ? worth : 0 }
  }

  return [...players, ...watchers]
    .map((person, index): Reader => {
      const seat = index < players.length ? index : undefined
      // A latecomer who took over a bot may have guessed about the seat that became their own.
      const own = guesses.filter((guess) => guess.by === person.id && guess.seat !== seat)
      const marks = own.flatMap((guess) => scored(guess, seat)).sort((a, b) => a.seat - b.seat || b.turn - a.turn)
      return { ...person, seat, guesses: marks, points: marks.reduce((sum, { points }) => sum + points, 0) }
    })
    .filter((reader) => reader.guesses.length > 0)
    .sort((a, b) => b.points - a.points)
}

/** 1 for the best. Equal points share a place. */
export const placeOf = (reader: Reader, readers: readonly Reader[]): number =>
  1 + readers.filter(({ points }) => points > reader.points).length
