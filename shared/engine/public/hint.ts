import type { Move } from './prompt'
import type { Seat } from './terms'

/** Reasons that stand alone. No reason names a hidden role, since a neighbour can see the phone. */
export const PLAIN_HINTS = [
  'more-cards',
  'heal',
  'heal-everyone',
  'hits-everyone',
  'better-gun',
  'equip',
  'lay-early',
  'worth-the-risk',
  'free-yourself',
  'spare-cards',
  'empty-hand',
  'nothing-useful',
  'hold-fire',
  'keep-cards',
  'free-try',
  'avoid-hit',
  'stay-alive',
  'no-answer',
  'take-the-hit',
  'best-card',
  'least-useful',
  'lucky-card',
  'no-lucky-card',
  'deck-is-better',
  'best-character',
  // These occur only with sets that protocol 1 does not have.
  'best-option',
  'let-it-go',
  'good-buy',
  'must-play',
] as const

/** Reasons about another player. */
export const SEAT_HINTS = [
  'last-life',
  'no-cards',
  'did-not-dodge',
  'backed-sheriff',
  'unlikely-friend',
  'best-target',
  'quarry',
  'last-rival',
  'strip-gear',
  'help',
  'best-ability',
] as const

/** Reasons about what another player has done, and how often. */
export const COUNTED_HINTS = ['shot-sheriff', 'crossed-sheriff', 'crossed-you'] as const

export type HintReason =
  | { code: (typeof PLAIN_HINTS)[number] }
  | { code: (typeof SEAT_HINTS)[number]; seat: Seat }
  | { code: (typeof COUNTED_HINTS)[number]; seat: Seat; count: number }

/** What a bot would do in a player's place, and why. */
export interface Hint {
  move: Move
  reason: HintReason
}
