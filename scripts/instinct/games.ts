import { createBot, sensibleMove } from '@shared/bots'
import { Feuds } from '@shared/bots/memory/feuds'
import type { Known } from '@shared/bots/instinct/lexicon'
import { Reading } from '@shared/bots/instinct/reading'
import { kindOf, viewFor, type Game } from '@shared/engine'
import { RULE_BOOK } from '@shared/sets'
import { SET_IDS } from '@shared/sets/facts'
import { dealOf, makeLegalMove, seedOf } from '../games/play-game'
import { Pupil } from './pupil'

/** The deals come from this run alone, so that any small `--seed` of the arena is a fresh test. */
const INSTINCT_RUN = 30_000_001
/** The base game and Dodge City. */
const SETS = SET_IDS.slice(0, 2)
/** A longer game is a standstill, which everyone loses. */
const MOST_TURNS = 90
/** One game in so many has the pupil in every seat. Those are long, and give about half of all decisions. */
const AMONG_ITSELF = 8
const BASE_GAME_ONLY = 7

export const KNOWN: Known = {
  kinds: [...new Set(RULE_BOOK.deckOf(SETS).map(kindOf))],
  characters: [...RULE_BOOK.charactersOf({ sets: SETS })],
}
export const READING = new Reading(RULE_BOOK, KNOWN)

/** One thread's games between two steps of learning. */
export interface Stint {
  /** The first deal. The others follow it. */
  deal: number
  /** It ends with the game in which this many are reached, so that the threads take about as long. */
  decisions: number
  curiosity: number
}

/** The games against `easy`, and how many of those were won. */
export interface Tally {
  games: number
  alone: number
  won: number
}

function play(pupil: Pupil, deal: number, isAlone: boolean): Game {
  const seed = seedOf(INSTINCT_RUN, deal)
  const sets = deal % BASE_GAME_ONLY === 0 ? SETS.slice(0, 1) : SETS
  const { game, nextSeed } = dealOf({ players: 3, sets, seed })
  const feuds = new Feuds()
  // With no Sheriff, `easy` has no use for events.
  const rivals = isAlone ? [undefined, createBot('easy', nextSeed()), createBot('easy', nextSeed())] : []
  while (game.waiting.length > 0 && game.state.turn.number <= MOST_TURNS) {
    for (const { open } of game.takeEvents()) feuds.note(open)
    const seat = game.waiting[0]!
    const move = rivals[seat]?.decide(viewFor(game, seat)) ?? pupil.decide(game, seat, feuds, nextSeed() / 2 ** 32)
    makeLegalMove(game, seat, move ?? sensibleMove(viewFor(game, seat)), seed)
  }
  return game
}

/** Plays stints with the `weights` as they stand at the time, and adds to the `slopes`. */
export function stintsWith(weights: Float64Array, slopes: Float64Array): (stint: Stint) => Tally {
  const pupil = new Pupil(READING, weights, slopes)
  return ({ deal, decisions, curiosity }) => {
    const tally = { games: 0, alone: 0, won: 0 }
    for (let left = decisions; left > 0; tally.games++) {
      const isAlone = (deal + tally.games) % AMONG_ITSELF !== 0
      const game = play(pupil, deal + tally.games, isAlone)
      left -= Math.max(1, pupil.learn(game, curiosity))
      tally.alone += Number(isAlone)
      tally.won += Number(isAlone && game.state.winners?.[0] === 0)
    }
    return tally
  }
}
