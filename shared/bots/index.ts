import type { Knowledge } from '../engine/knowledge-kit'
import { seededNumbers, type GameEvent, type GameView, type Hint } from '../engine/public'
import { RULE_BOOK } from '../sets'
import type { Bot, SimpleBot } from './bot'
import { EasyBot } from './easy'
import { ADVISER, HARD, NORMAL } from './levels'
import { randomBot } from './random'
import { Thinker } from './thinker'

export type { Bot, SimpleBot } from './bot'
export { roleGuesses } from './guesses'
export { sensibleMove } from './sensible'

export const LEVELS = ['random', 'easy', 'normal', 'hard'] as const
export type Level = (typeof LEVELS)[number]
export type SimpleLevel = 'random' | 'easy'

export function createBot(level: SimpleLevel, seed: number): SimpleBot
export function createBot(level: Level, seed: number): Bot
export function createBot(level: Level, seed: number): Bot {
  if (level === 'random') return randomBot(seededNumbers(seed))
  return level === 'easy' ? new EasyBot(seed) : new Thinker(RULE_BOOK, level === 'hard' ? HARD : NORMAL, seed)
}

/** What `hard` would do with the view, the events and the knowledge of one seat, and why. */
export function hintFor(view: GameView, events: readonly GameEvent[], knowledge: Knowledge): Hint {
  const adviser = new Thinker(RULE_BOOK, ADVISER, 0)
  adviser.observe(events)
  return adviser.explain(view, () => knowledge)
}
