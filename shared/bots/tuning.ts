/** All that `npm run tune` learns. Each number is added to a starting value, so what is missing counts as ordinary. */
export interface Tuning {
  /** How many games it has learnt from. */
  games: number
  /** For each of `MEASURES`: to anyone, and then to each role. */
  measures: Numbers
  /** For a kind of card: in the hand, and in play. For a character: to anyone, and to a Sheriff. */
  named: Numbers
  /** How each side's chance follows from the players' strength: see `evaluator/chances.ts`. */
  sides: Numbers
  /** For each of `MEASURES`: its part in each trait, to anyone and then to each role. See `evaluator/network.ts`. */
  traits: Numbers
  /** How each role drives the network's units, and how those vote for each side. */
  units: Numbers
  /** For each clue, how much likelier it makes each role, as a logarithm. */
  clues: Numbers
  /** For each of `handSortOf`, how much more often than by chance each sort of answer is in such a hand. */
  kept: number[][]
}

export type Numbers = Partial<Record<string, number[]>>

export const untuned = (): Tuning => ({
  games: 0,
  measures: {},
  named: {},
  sides: {},
  traits: {},
  units: {},
  clues: {},
  kept: [],
})
