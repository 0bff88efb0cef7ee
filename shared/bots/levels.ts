import learnt from './instinct/learnt.json'
import type { Skill } from './thinker'
import tuned from './tuned.json'

export const HARD: Skill = {
  tuning: tuned,
  instinct: learnt,
  worlds: 6,
  readsHands: true,
  thrift: { attack: 0.8, attackAll: 0.9, defend: 0.7, heal: 0.8, draw: 0.4, take: 0.7, gear: 0.6, trap: 0.8 },
  say: 0.9,
  worthwhile: 0.1,
  zeal: 0.25,
  trust: 1,
  error: 0.001,
  answerError: 0.001,
  bluffs: { outlaw: 0.02, renegade: 0.1 },
}

/** Sound, but less watchful and less exact, so that a table of newcomers can beat it. */
export const NORMAL: Skill = {
  ...HARD,
  instinct: undefined,
  worlds: 1,
  readsHands: false,
  worthwhile: 0.75,
  trust: 0.2,
  error: 6,
  bluffs: { outlaw: 0.25, renegade: 0.5 },
}

/** A bluff would make puzzling advice. */
export const ADVISER: Skill = { ...HARD, bluffs: { outlaw: 0, renegade: 0 } }
