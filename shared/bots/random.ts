import { legalMoves } from '../engine/public'
import { anyOf, askedIn, type Bot } from './bot'

/** Uniform over the legal moves, for tests. */
export const randomBot = (random: () => number): Bot => ({
  observe() {},
  decide: (view) => anyOf(legalMoves(askedIn(view).prompt), random),
})
