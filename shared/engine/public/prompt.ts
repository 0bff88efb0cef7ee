import type { CardId, CardKind, CharacterId, CheckPattern, Seat } from './terms'

export const QUESTION_KINDS = [
  'character', // keep one of the characters on offer; everyone is asked at once
  'draw', // where the draw phase takes its cards from
  'return', // put one of the cards on offer back on the deck
  'copy', // borrow another player's ability
  'play', // the play phase
  'discard', // one card over the hand limit
  'shot', // dodge, or take the hit
  'raid', // discard a card of the kind `wants`, or take the hit
  'duel', // the same, back and forth with `by`
  'dying', // heal, or be eliminated
  'check', // which of the cards on offer counts for a check
  'store', // take one of the cards on offer
  'take', // which card of `target` is lost
] as const
export type QuestionKind = (typeof QUESTION_KINDS)[number]

/** What the table is waiting for. All of it is public. */
export interface Question {
  kind: QuestionKind
  /** The card or character that caused it. */
  source?: CardKind | CharacterId
  /** The attacker or opponent. */
  by?: Seat
  target?: Seat
  /** Still needed: dodges of a shot, life of the dying, discards over the limit. */
  needed?: number
  wants?: CardKind
  pattern?: CheckPattern
  /** Whether matching `pattern` is bad for the player. */
  feared?: boolean
}

export const VERBS = [
  'play', // a hand card
  'use', // a card in play
  'ability', // a character's ability
  'draw', // from `pile`, or from a target's hand
  'take', // a target's card
  'pick', // a card on offer
  'return', // a card on offer
  'discard', // a hand card
  'character', // a character on offer
  'copy', // a target's ability
  'pass',
  'end',
] as const
export type Verb = (typeof VERBS)[number]

/** Why something cannot be done, with the numbers that explain it. */
export type Reason =
  | { code: 'out-of-reach'; distance: number; reach: number }
  | { code: 'too-far'; distance: number; limit: number }
  | { code: 'bang-limit'; limit: number }
  | { code: 'use-limit'; limit: number }
  | { code: 'cannot-pay'; count: number }
  | { code: 'already-in-play'; kind: CardKind }
  | { code: 'immune'; character: CharacterId }
  | { code: 'switched-off'; character: CharacterId }
  | { code: 'only-as-answer' }
  | { code: 'not-an-answer' }
  | { code: 'already-tried' }
  | { code: 'just-laid' }
  | { code: 'no-target' }
  | { code: 'no-cards' }
  | { code: 'sheriff' }
  | { code: 'full-life' }
  | { code: 'last-life' }
  | { code: 'two-alive' }

/** Why a legal move is plainly a mistake. It never depends on a secret role. */
export type Warning = 'full-life' | 'two-alive' | 'shorter-gun' | 'yourself'

/** A card in play, or a random card of the hand. */
export type Take = CardId | 'hand'

/** A seat that an action is pointed at. Seats that never come into question, such as the dead, are left out. */
export interface Target {
  seat: Seat
  blocked?: Reason
  warning?: Warning
  /** When present, the move must name one of these. */
  take?: Take[]
  /** When present, the payment must include one of these. */
  payOneOf?: CardId[]
}

/** What tells one action of a prompt from the others. */
export interface ActionKey {
  verb: Verb
  card?: CardId
  character?: CharacterId
  pile?: 'deck' | 'discard'
}

/** Something to do, and what is left to choose: a payment, then a target, then which of the target's cards. */
export interface Action extends ActionKey {
  /** Present when the action is not legal now. */
  blocked?: Reason
  warning?: Warning
  /** The kind that the card stands in for. */
  as?: CardKind
  pay?: { count: number; from: CardId[] }
  targets?: Target[]
}

export interface Move extends ActionKey {
  pay?: CardId[]
  target?: Seat
  take?: Take
}

/** What one player can do now. The same description drives validation, screens and bots. */
export interface Prompt {
  /** Counts this seat's moves, so only the seat's own move makes its prompt stale. */
  id: number
  /** Absent when the player is not being asked, but has an ability that works at any time. */
  question?: Question
  actions: Action[]
}
