import { seededNumbers, type GameEvent, type GameView, type Hint } from '../engine/public'
import type { Bot } from './bot'
import { EasyBot } from './easy'
import { ADVISER, HARD, NORMAL } from './levels'
import { randomBot } from './random'
import { Thinker } from './thinker'

export type { Bot } from './bot'
export { roleGuesses } from './guesses'
export { sensibleMove } from './sensible'

export const LEVELS = ['random', 'easy', 'normal', 'hard'] as const
export type Level = (typeof LEVELS)[number]

const MAKERS: Record<Level, (seed: number) => Bot> = {
  random: (seed) => randomBot(seededNumbers(seed)),
  easy: (seed) => new EasyBot(seed),
  normal: (seed) => new Thinker(NORMAL, seed),
  hard: (seed) => new Thinker(HARD, seed),
}

export const createBot = (level: Level, seed: number): Bot => MAKERS[level](seed)

/** What `hard` would do with the view and the events of one seat, and why. */
export function hintFor(view: GameView, events: readonly GameEvent[]): Hint {
  const adviser = new Thinker(ADVISER, 0)
  adviser.observe(events)
  return adviser.explain(view)
}
