import { createBot, type Bot } from '@shared/bots'
import { HARD } from '@shared/bots/levels'
import { Thinker } from '@shared/bots/thinker'
import type { Tuning } from '@shared/bots/tuning'
import { RULE_BOOK } from '@shared/sets'
import { notesOn, PLANS, type Player, type Stage } from './games'
import type { Notes } from './study'

/** A pupil is `hard` with no instinct, and in fewer worlds for more games. The rest is fixed here, since `hard`'s is set after tuning. */
const PUPIL = {
  instinct: undefined,
  worlds: 2,
  say: 1,
  thrift: { attack: 0.88, attackAll: 0.94, defend: 0.84, heal: 0.88, draw: 0.68, take: 0.84, gear: 0.78, trap: 0.88 },
  worthwhile: 0.1,
  zeal: 0,
}

/** Plays deals on this thread. */
export const playWith =
  (teacher: (seed: number) => Bot) =>
  (stage: Stage, deals: number[], tuning: Tuning): Notes[] => {
    const skill = { ...HARD, ...PUPIL, tuning }
    const makers: Record<Player, (seed: number) => Bot> = {
      teacher,
      easy: (seed) => createBot('easy', seed),
      pupil: (seed) => new Thinker(RULE_BOOK, skill, seed),
    }
    return deals.map((deal) => notesOn(PLANS[stage](deal), tuning.clues, (player, seed) => makers[player](seed)))
  }
