import type { Bot, Level } from '@shared/bots'
import type { Move, Seat, SetId } from '@shared/engine'
import { FIRST_SET, SET_IDS } from '@shared/sets/facts'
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
const laterSets = (deal: number): SetId[] => [FIRST_SET, ...LATER.filter((_, at) => (deal >> at) % 2 === 1)]

/** Every eighth table has players of all levels, so that the bots learn to read more than their own kind. */
const MIXED: Level[] = ['easy', 'normal', 'hard']
const levelAt = (deal: number, seed: number): Level => (deal % 8 === 7 && MIXED[seed % MIXED.length]) || 'hard'

/** Characters are dealt, not picked, so that each is seen equally often. */
export function matchOf(deal: number, isOwn: boolean): Omit<Match, 'botFor'> {
  const { players, sets } = TABLES[deal % TABLES.length] ?? TABLES[0]
  const seed = seedOf(TUNING_RUN, deal)
  return { players, sets: isOwn ? laterSets(deal) : sets, options: { characters: 'random' }, seed }
}

/** A move has a `seat` only if that was not the first who was asked. */
export type Recording = (Move & { seat?: Seat })[]

export function record(deal: number, create: (level: Level, seed: number) => Bot, isOwn = false): Recording {
  const moves: Recording = []
  playGame({
    ...matchOf(deal, isOwn),
    botFor: (_, seed) => create(levelAt(deal, seed), seed),
    beforeMove: (game, seat, move) => moves.push(seat === game.waiting[0] ? move : { ...move, seat }),
  })
  return moves
}
