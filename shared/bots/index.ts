import { seededNumbers, type GameEvent, type GameView, type Hint } from '../engine/public'
import type { Bot } from './bot'
import { EasyBot } from './easy'
import { randomBot } from './random'

export type { Bot } from './bot'
export { sensibleMove } from './sensible'

export const LEVELS = ['random', 'easy', 'normal', 'hard'] as const
export type Level = (typeof LEVELS)[number]

export function createBot(level: Level, seed: number): Bot {
  const random = seededNumbers(seed)
  return level === 'random' ? randomBot(random) : new EasyBot(random)
}

export function hintFor(view: GameView, events: readonly GameEvent[]): Hint {
  const bot = createBot('hard', 0)
  bot.observe(events)
  return { move: bot.decide(view), reason: { code: 'best-card' } }
}
