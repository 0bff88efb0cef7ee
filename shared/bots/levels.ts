import type { Temperament } from './thinker'
import tuned from './tuned.json'
import { UNTUNED } from './weights'

export const HARD: Temperament = {
  tuning: tuned,
  trust: 1,
  readsHands: true,
  whim: 0.001,
  bluffs: { outlaw: 0.1, renegade: 0.5 },
}

/** Sound, but less watchful and less exact, so that a table of newcomers can beat it. */
export const NORMAL: Temperament = {
  tuning: UNTUNED,
  trust: 0.6,
  readsHands: false,
  whim: 2,
  bluffs: { outlaw: 0.25, renegade: 0.5 },
}

/** A bluff would make puzzling advice. */
export const ADVISER: Temperament = { ...HARD, bluffs: { outlaw: 0, renegade: 0 } }
