import type { CheckPattern } from './events'
import type { ActionKey, Take } from './move-schema'
import type { CardId, CardKind, CharacterId, Purpose, Seat, Source } from './terms'

export type { ActionKey, Move, Take, Verb } from './move-schema'

/** The kinds of question that protocol 1 has. A set can bring others. */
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
export type QuestionKind = (typeof QUESTION_KINDS)[number] | (string & {})

export const QUESTION_SHAPES = [
  'turn', // any move, as in the play phase
  'cards', // cards on offer, in the hand or in play; an action may add a payment or a target
  'seats', // a player, and perhaps one of their cards; beside them there may be a pile, or a pass
  'option', // one of some words or characters, or a pass
  'answer', // meet a threat, or pass and pay its cost
] as const
export type QuestionShape = (typeof QUESTION_SHAPES)[number]

/** What the table is waiting for. All of it is public. */
export interface Question {
  /** It only picks the words. */
  kind: QuestionKind
  shape: QuestionShape
  /** A window: it closes by itself after a short, fixed time, and nobody has to answer. */
  timed?: true
  source?: Source
  /** The attacker or opponent. */
  by?: Seat
  target?: Seat
  /** Still needed: dodges of a shot, life of the dying, discards over the limit. */
  needed?: number
  wants?: CardKind
  /** The characters on offer, where they lie face up. */
  characters?: CharacterId[]
  pattern?: CheckPattern
  /** Whether matching `pattern` is bad for the player. */
  feared?: boolean
}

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
  /** A standing rule, a character or a card forbids it. */
  | { code: 'banned'; source: Source }
  | { code: 'cannot-afford'; counter: string; amount: number }

/** Why a legal move is plainly a mistake. It never depends on a secret role. */
export type Warning = 'full-life' | 'two-alive' | 'shorter-gun' | 'yourself'

/** A seat that an action is pointed at. Seats that never come into question, such as the dead, are left out. */
export interface Target {
  seat: Seat
  blocked?: Reason
  warning?: Warning
  /** When present, the move must name one of these. */
  take?: Take[]
  /** When present, the payment must include one of these. */
  payOneOf?: CardId[]
  /** What keeps the other cards off this target. */
  immune?: Source
  /** When present, the move names further seats from these in `also`, in order and each once. */
  also?: { from: Seat[]; least: number; most: number }
}

/** What a pass comes to, as far as the table can know. */
export interface Cost {
  life: number
  /** `dying` leaves a chance of rescue. */
  outcome?: 'dying' | 'eliminated'
  /** The card in play that is lost. */
  card?: CardId
}

/** Something to do, and what is left to choose: a payment, then a target, then which of the target's cards. */
export interface Action extends ActionKey {
  /** Present when the action is not legal now. */
  blocked?: Reason
  warning?: Warning
  /** The kind that the card stands in for. */
  as?: CardKind
  /** What an action is for, where no card of its own says so. */
  purpose?: Purpose
  /** Hand cards to give up: `count` of them or, with `most`, any number from `count` to `most`. */
  pay?: { count: number; most?: number; from: CardId[] }
  price?: { counter: string; amount: number }
  targets?: Target[]
  /** The action is a "draw!", which succeeds on this pattern. */
  check?: CheckPattern
  /** On a card that is picked for a check: whether it is the outcome hoped for. */
  lucky?: boolean
  /** The life that the player gets back. */
  heals?: number
  /** On a pass. */
  cost?: Cost
}

/** What one player can do now. The same description drives validation, screens and bots. */
export interface Prompt {
  /** Counts this seat's moves and the windows that were open to it, so nothing else makes its prompt stale. */
  id: number
  /** Absent when the player is not being asked, but has an ability that works at any time. */
  question?: Question
  actions: Action[]
}
