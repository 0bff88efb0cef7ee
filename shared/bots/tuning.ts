import type { ByHabit } from './memory/habits'

/** All that `npm run tune` learns. Each number is added to a starting value, so what is missing counts as ordinary. */
export interface Tuning {
  /** How many games it has learnt from. */
  games: number
  /** For each of `MEASURES`: its part in a player's strength and traits. See `evaluator/network.ts`. */
  measures: Numbers
  /** For a kind of card: in the hand, and in play. For a character: to anyone, and to a Sheriff. Each has `NAMED` numbers. */
  named: Numbers
  /** How the traits of each role drive the network's units. */
  units: Numbers
  /** How each side's chance follows from the players' strength and the units: see `evaluator/chances.ts`. */
  sides: Numbers
  /** The network that reads roles from conduct: see `memory/evidence.ts`. */
  clues: Numbers
  /** For each sort of hand, how much more often than by chance each sort of answer is in it: see `memory/hands.ts`. */
  kept: number[][]
  /** How much each habit speaks for careless play, as a logarithm. */
  habits: ByHabit
}

export type Numbers = Partial<Record<string, number[]>>

export const untuned = (): Tuning => ({
  games: 0,
  measures: {},
  named: {},
  units: {},
  sides: {},
  clues: {},
  kept: [],
  habits: {},
})
