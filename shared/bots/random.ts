import { anyMove } from '../engine/public'
import { askedIn, type SimpleBot } from './bot'

/** Uniform over the legal moves, for tests. */
export const randomBot = (random: () => number): SimpleBot => ({
  observe() {},
  decide(view) {
    const move = anyMove(askedIn(view).prompt.actions, random())
    if (!move) throw new Error('There is nothing to choose from')
    return move
  },
})
