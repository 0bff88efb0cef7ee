import { HARD } from '@shared/bots/levels'
import { Thinker } from '@shared/bots/thinker'
import type { Tuning } from '@shared/bots/weights'
import type { Game, SetId } from '@shared/engine'
import { FIRST_SET, SET_IDS } from '@shared/sets/facts'
import { playGame, seedOf } from '../games/play-game'

/** Tuning draws its deals from this run alone, so that any small `--seed` of the arena is a fresh test. */
export const TUNING_RUN = 20_000_003

const BASE: SetId[] = [FIRST_SET]
const TABLES = [
  { players: 5, sets: BASE },
  { players: 7, sets: BASE },
  { players: 6, sets: SET_IDS },
  { players: 5, sets: SET_IDS },
  { players: 8, sets: SET_IDS },
  { players: 4, sets: BASE },
] as const

/** Plays one deal with `hard` in every seat. Characters are dealt, not picked, so that each is seen equally often. */
export function selfPlay(tuning: Tuning, deal: number): Game {
  const temperament = { ...HARD, tuning }
  return playGame({
    ...(TABLES[deal % TABLES.length] ?? TABLES[0]),
    options: { characters: 'random' },
    seed: seedOf(TUNING_RUN, deal),
    botFor: (_, seed) => new Thinker(temperament, seed),
  }).game
}
