import type { Bot, Level } from '@shared/bots'
import type { Move, Seat, SetId } from '@shared/engine'
import { FIRST_SET, SET_IDS, VARIANT_IDS } from '@shared/sets/facts'
import { playGame, seedOf, type Match } from '../games/play-game'

/** Tuning draws its deals from this run alone, so that any small `--seed` of the arena is a fresh test. */
const TUNING_RUN = 20_000_003

const BASE: SetId[] = [FIRST_SET]
const RELEASED: SetId[] = SET_IDS.slice(0, 2)
const TABLES = [
  { players: 5, sets: BASE },
  { players: 7, sets: BASE },
  { players: 6, sets: RELEASED },
  { players: 5, sets: BASE },
  { players: 7, sets: BASE },
  { players: 4, sets: BASE },
  { players: 5, sets: RELEASED },
  { players: 8, sets: RELEASED },
  { players: 3, sets: RELEASED },
] as const

/** The teacher knows none of these, so the bots learn them from their own games: in every mix. */
const LATER = SET_IDS.slice(RELEASED.length)
const someOfLater = (mix: number): SetId[] => LATER.filter((_, at) => (mix >> at) % 2 === 1)

/** The bots meet the later sets in every other game, and the variants in every seventh of those. */
function laterRules(deal: number, { players, sets }: (typeof TABLES)[number]): Pick<Match, 'sets' | 'variants'> {
  if (deal % 2 === 0) return { sets }
  const variants = deal % 7 === 0 && players > 3 ? VARIANT_IDS : []
  return { sets: [...sets, ...someOfLater(deal >> 1)], variants }
}

/** Some tables have players of all levels, so that the bots learn to read more than their own kind. */
export const isMixedTable = (deal: number, isOwn: boolean): boolean => (isOwn ? deal % 5 === 0 : deal % 8 === 7)
const MIXED: Level[] = ['easy', 'normal', 'hard']
export const levelAt = (deal: number, isOwn: boolean, seed: number): Level =>
  isMixedTable(deal, isOwn) ? MIXED[seed % MIXED.length]! : 'hard'

/** Characters are dealt, not picked, so that each is seen equally often. */
export function matchOf(deal: number, isOwn: boolean): Omit<Match, 'botFor'> {
  const table = TABLES[deal % TABLES.length] ?? TABLES[0]
  const seed = seedOf(TUNING_RUN, deal)
  return { ...table, ...(isOwn && laterRules(deal, table)), options: { characters: 'random' }, seed }
}

/** A move has a `seat` only if that was not the first who was asked. */
export type Recording = (Move & { seat?: Seat })[]

export function record(deal: number, create: (level: Level, seed: number) => Bot, isOwn = false): Recording {
  const moves: Recording = []
  playGame({
    ...matchOf(deal, isOwn),
    botFor: (_, seed) => create(levelAt(deal, isOwn, seed), seed),
    beforeMove: (game, seat, move) => moves.push(seat === game.waiting[0] ? move : { ...move, seat }),
  })
  return moves
}
