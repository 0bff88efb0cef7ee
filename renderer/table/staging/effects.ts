import type { CardId, Place, Seat, Source } from '@shared/engine/public'
import type { Aim } from './scene'

/** Somewhere on the table. The offer without a `slot` is the middle. */
export type Anchor = Place & { slot?: { index: number; of: number } }

export type Outcome = 'hit' | 'blast' | 'miss' | 'heal' | 'skip'

/** Something drawn for a moment over the scene. */
export type Effect =
  /** It flies face down without a `card`, between the shares `start` and `end` of its beat. */
  | { kind: 'flight'; card?: CardId; from: Anchor; to: Anchor; start: number; end: number }
  | { kind: 'lasso'; by: Seat; target: Seat }
  | { kind: 'stray'; aim: Aim }
  | { kind: 'burst'; seat: Seat; outcome: Outcome; amount?: number }
  /** The bullets of a life row from `life` up to `was` fall out. */
  | { kind: 'wound'; seat: Seat; life: number; was: number }
  | { kind: 'ripple'; seat: Seat }
  /** A counter's change floats up from a seat. */
  | { kind: 'tally'; seat: Seat; counter: string; change: number }
  | { kind: 'ability'; source: Source }

export type EffectOf<Kind extends Effect['kind']> = Extract<Effect, { kind: Kind }>

/** These outlast their beat, so they can still be read when the staging hurries. */
export const LINGER_MS: Partial<Record<Effect['kind'], number>> = {
  lasso: 1100,
  stray: 600,
  burst: 1200,
  wound: 1200,
  ripple: 900,
  tally: 1200,
  ability: 3000,
}
