import { ROLES, type Role } from '../engine/public'
import { isSameName } from './names'
import type { Recap } from './recap'
import type { Participant } from './record'

/** A break this long between two games ends the night. */
export const NIGHT_GAP_MS = 8 * 60 * 60 * 1000
const MOST_STANDINGS = 40

export interface Standing extends Pick<Participant, 'id' | 'name'> {
  games: number
  wins: Partial<Record<Role, number>>
  winsWithoutRole?: number
  /** From guesses. */
  points: number
  /** From predictions, and the most of them that came true in a row in one game. */
  predictionPoints?: number
  bestStreak?: number
}

export interface Scoreboard {
  games: number
  /** When the last of them ended. */
  endedAt: number
  standings: Standing[]
}

export const totalWins = ({ wins, winsWithoutRole = 0 }: Standing): number =>
  Object.values(wins).reduce((sum, count) => sum + count, winsWithoutRole)

/** Sorts the leader first: by wins, then by guess points, and then by prediction points. */
export const byRank = (a: Standing, b: Standing): number =>
  totalWins(b) - totalWins(a) || b.points - a.points || (b.predictionPoints ?? 0) - (a.predictionPoints ?? 0)

export const tonight = (scores: Scoreboard | undefined, now: number): Scoreboard | undefined =>
  scores && now - scores.endedAt < NIGHT_GAP_MS ? scores : undefined

/**
 * Gives each of the people their standing, or a blank one, and then lists the absent. A new name keeps a standing, and
 * so does leaving and coming back under the old one.
 */
export function standingsWith(
  people: readonly Pick<Participant, 'id' | 'name'>[],
  standings: readonly Standing[],
): Standing[] {
  let absent = standings.filter(({ id }) => !people.some((person) => person.id === id))
  const present = [...new Map(people.map((person) => [person.id, person])).values()].map(({ id, name }) => {
    const own =
      standings.find((standing) => standing.id === id) ?? absent.find((standing) => isSameName(standing.name, name))
    absent = absent.filter((standing) => standing !== own)
    return { games: 0, wins: {}, points: 0, ...own, id, name }
  })
  return [...present, ...absent]
}

/** A standing has these only once its owner has predicted. */
function withPredictions(standing: Standing, points: number | undefined, streak = 0): Standing {
  if (points === undefined) return standing
  const { predictionPoints = 0, bestStreak = 0 } = standing
  return { ...standing, predictionPoints: predictionPoints + points, bestStreak: Math.max(bestStreak, streak) }
}

/** Moves a standing to the id under which its owner has come back, and adds it to any that they have there. */
export function scoresHandedOn(scores: Scoreboard, from: string, to: string): Scoreboard {
  const [old, own] = [from, to].map((id) => scores.standings.find((standing) => standing.id === id))
  if (!old) return scores
  const wins = { ...old.wins }
  for (const role of ROLES) if (own?.wins[role]) wins[role] = (wins[role] ?? 0) + own.wins[role]
  const games = Math.min(scores.games, old.games + (own?.games ?? 0))
  const winsWithoutRole = (old.winsWithoutRole ?? 0) + (own?.winsWithoutRole ?? 0) || undefined
  const summed = {
    ...old,
    id: to,
    name: (own ?? old).name,
    games,
    wins,
    winsWithoutRole,
    points: old.points + (own?.points ?? 0),
  }
  const merged = withPredictions(summed, own?.predictionPoints, own?.bestStreak)
  const standings = scores.standings.filter((each) => each !== own).map((each) => (each === old ? merged : each))
  return { ...scores, standings }
}

/** When there are too many standings the oldest are dropped, but never that of someone `atTable`. */
export function scoresAfter(
  scores: Scoreboard | undefined,
  { parts, readers, predictors }: Recap,
  endedAt: number,
  atTable: readonly Pick<Participant, 'id'>[] = [],
): Scoreboard {
  const before = tonight(scores, endedAt)
  const scorers = [...readers, ...predictors].filter(({ seat, points }) => seat === undefined && points > 0)
  const watchers = [...new Map(scorers.map((watcher) => [watcher.id, watcher])).values()]
  const standings = standingsWith([...parts, ...watchers], before?.standings ?? []).map((standing) => {
    const part = parts.find(({ id }) => id === standing.id)
    const wins = { ...standing.wins }
    if (part?.won && part.role) wins[part.role] = (wins[part.role] ?? 0) + 1
    const winsWithoutRole = (standing.winsWithoutRole ?? 0) + Number(part?.won === true && !part.role) || undefined
    const points = readers.find(({ id }) => id === standing.id)?.points ?? 0
    const predictor = predictors.find(({ id }) => id === standing.id)
    const played = {
      ...standing,
      games: standing.games + (part ? 1 : 0),
      wins,
      winsWithoutRole,
      points: standing.points + points,
    }
    return withPredictions(played, predictor?.points, predictor?.bestStreak)
  })
  const kept = standings.filter(({ id }, index) => index < MOST_STANDINGS || atTable.some((person) => person.id === id))
  return { games: (before?.games ?? 0) + 1, endedAt, standings: kept }
}
