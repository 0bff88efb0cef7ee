import { createBot, type Bot } from '@shared/bots'
import { HARD } from '@shared/bots/levels'
import { Thinker } from '@shared/bots/thinker'
import type { Tuning } from '@shared/bots/tuning'
import { RULE_BOOK } from '@shared/sets'
import { notesOn, PLANS, type Player, type Stage } from './games'
import type { Notes } from './study'

/** A pupil is `hard` in fewer worlds, for more games. */
const PUPIL_WORLDS = 2

/** Plays deals on this thread. */
export const playWith =
  (teacher: (seed: number) => Bot) =>
  (stage: Stage, deals: number[], tuning: Tuning): Notes[] => {
    const skill = { ...HARD, worlds: PUPIL_WORLDS, tuning }
    const makers: Record<Player, (seed: number) => Bot> = {
      teacher,
      easy: (seed) => createBot('easy', seed),
      pupil: (seed) => new Thinker(RULE_BOOK, skill, seed),
    }
    return deals.map((deal) => notesOn(PLANS[stage](deal), tuning.clues, (player, seed) => makers[player](seed)))
  }
