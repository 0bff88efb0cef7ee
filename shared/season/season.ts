import { ROLES, type CharacterId, type Role } from '../engine/public'
import type { Digest, Reads } from './digest'
import { ownerOf, type Merge } from './merges'
import { FIRST_RATING, Rater } from './rating'

/** With fewer games a rating says little, so such a guest is listed after the regulars. */
const REGULAR_GAMES = 3
const MOST_POINTS = 60

export interface Tally {
  games: number
  wins: number
}

export interface Regular extends Tally {
  name: string
  /** The one that they last played with. Older games have none. */
  face?: string
  roles: Record<Role, Tally>
  /** The most played first. */
  characters: (Tally & { character: CharacterId })[]
  reads: Reads
  nemesis?: { name: string; hits: number; kills: number; face?: string; character?: CharacterId }
  rating: number
  /** The rating after so many of the season's games, from just before their first. A long run is thinned out. */
  ratings: [game: number, rating: number][]
}

export interface Season {
  games: number
  /** When the first and the last of them began. */
  span?: [number, number]
  /** The best rated first. Bots are left out. */
  people: Regular[]
  merges: Merge[]
}

/** A season, and what kept it from being whole. */
export interface SeasonReport extends Season {
  /** Games that are not counted yet. Asking again counts more of them. */
  pending: number
  /** Files in the history that cannot be opened. */
  skipped: number
  /** The file of merged names cannot be read, so none is applied. */
  namesUnreadable?: true
  /** An address that saves it as CSV. The launcher has no host to give one. */
  download?: string
}

interface Account extends Omit<Regular, 'characters' | 'nemesis'> {
  characters: Map<CharacterId, Tally>
  foes: Map<Account, { hits: number; kills: number }>
}

const noGames = (): Tally => ({ games: 0, wins: 0 })

const newAccount = (name: string, game: number): Account => ({
  name,
  ...noGames(),
  roles: Object.fromEntries(ROLES.map((role) => [role, noGames()])) as Account['roles'],
  characters: new Map(),
  foes: new Map(),
  reads: { made: 0, right: 0, points: 0 },
  rating: FIRST_RATING,
  ratings: [[game, FIRST_RATING]],
})

function entry<Key, Value>(map: Map<Key, Value>, key: Key, first: () => Value): Value {
  const value = map.get(key) ?? first()
  map.set(key, value)
  return value
}

function addReads(total: Reads, { made, right, points, best }: Reads): void {
  total.made += made
  total.right += right
  total.points += points
  if (best && best.points >= (total.best?.points ?? 0)) total.best = best
}

function thinned<Point>(points: Point[]): Point[] {
  const every = Math.ceil(points.length / MOST_POINTS)
  return points.filter((_, index) => index % every === 0 || index === points.length - 1)
}

const charactersOf = ({ characters }: Account): Regular['characters'] =>
  [...characters]
    .map(([character, tally]) => ({ character, ...tally }))
    .sort((a, b) => b.games - a.games || b.wins - a.wins)

function closed(account: Account): Regular {
  const { foes, ...rest } = account
  const [worst] = [...foes].sort(([, a], [, b]) => b.kills - a.kills || b.hits - a.hits)
  const nemesis = worst && {
    name: worst[0].name,
    ...worst[1],
    face: worst[0].face,
    character: charactersOf(worst[0])[0]?.character,
  }
  return {
    ...rest,
    characters: charactersOf(account),
    nemesis,
    rating: Math.round(rest.rating),
    ratings: thinned(rest.ratings),
  }
}

export const isRegular = ({ games }: Tally): boolean => games >= REGULAR_GAMES

export function seasonOf(digests: readonly Digest[], merges: Merge[]): Season {
  const games = [...digests].sort((a, b) => a.startedAt - b.startedAt)
  const owner = ownerOf(merges)
  const accounts = new Map<string, Account>()
  const rater = new Rater()

  function count({ seats }: Digest, game: number): void {
    const keys = seats.map(({ name, bot }) => (bot ? undefined : owner(name).key))
    const table = seats.map(({ name, playedBy }, seat) => {
      const key = keys[seat]
      // Two names that were merged can meet in a later game, which counts once.
      if (key === undefined || keys.indexOf(key) !== (playedBy ?? seat)) return undefined
      return Object.assign(
        entry(accounts, key, () => newAccount(name, game)),
        { name: owner(name).name },
      )
    })
    const players = [...seats.entries()].filter(([, { playedBy }]) => playedBy === undefined)
    const ratings = rater.rate(
      players.map(([seat, { role, won }]) => ({ role, won, rating: table[seat]?.rating ?? FIRST_RATING })),
    )
    seats.forEach(({ face, role, character, won, foes }, seat) => {
      const account = table[seat]
      if (!account) return
      if (face) account.face = face
      // A player's second seat counts only for its character and its foes.
      const rating = ratings[players.findIndex(([first]) => first === seat)]
      const tallies = [rating !== undefined && account, role && account.roles[role]]
      for (const tally of [...tallies, character && entry(account.characters, character, noGames)]) {
        if (!tally) continue
        tally.games++
        tally.wins += Number(won)
      }
      for (const { seat, hits, kills } of foes) {
        const foe = table[seat]
        const sum = foe && foe !== account && entry(account.foes, foe, () => ({ hits: 0, kills: 0 }))
        if (sum) Object.assign(sum, { hits: sum.hits + hits, kills: sum.kills + kills })
      }
      if (rating === undefined) return
      account.rating = rating
      account.ratings.push([game + 1, Math.round(account.rating)])
    })
  }

  games.forEach(count)
  // Afterwards, since someone can watch and guess before they first play.
  for (const { name, best, ...reads } of games.flatMap(({ readers }) => readers)) {
    const account = accounts.get(owner(name).key)
    if (account) addReads(account.reads, { ...reads, best: best && { ...best, name: owner(best.name).name } })
  }

  const people = [...accounts.values()]
    .map(closed)
    .sort((a, b) => Number(isRegular(b)) - Number(isRegular(a)) || b.rating - a.rating || b.wins - a.wins)
  const [first, last] = [games[0], games[games.length - 1]]
  return { games: games.length, span: first && last && [first.startedAt, last.startedAt], people, merges }
}
