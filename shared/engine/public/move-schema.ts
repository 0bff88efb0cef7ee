import * as v from 'valibot'
import type { CardId } from './terms'

export const VERBS = [
  'play', // a hand card
  'use', // a card in play, or one on the table such as the event in force
  'ability', // a character's ability
  'draw', // from `pile`, or from a target's hand
  'take', // a target's card
  'pick', // a card on offer
  'return', // a card on offer
  'discard', // a card of one's own, or the cards in `pay`
  'character', // a character on offer
  'copy', // a target's ability
  'pass',
  'end',
  'choose', // an `option`
  'give', // a card, to a target or to whoever asks
  'buy', // a card in a set's zone, for its `price`
] as const

const MOST_CARDS = 200
const MOST_SEATS = 16

const word = v.pipe(v.string(), v.maxLength(64))
const seat = v.pipe(v.number(), v.safeInteger(), v.minValue(0))

const actionKey = {
  verb: v.picklist(VERBS),
  card: v.optional(word),
  character: v.optional(word),
  /** The standing rule that gives an action with no card and no character. */
  source: v.optional(word),
  pile: v.optional(v.picklist(['deck', 'discard'])),
  option: v.optional(word),
  /** Tells apart the ways in which one card or ability can be used. The usual way has none. */
  mode: v.optional(word),
}

export const moveSchema = v.object({
  ...actionKey,
  pay: v.optional(v.pipe(v.array(word), v.maxLength(MOST_CARDS))),
  target: v.optional(seat),
  also: v.optional(v.pipe(v.array(seat), v.maxLength(MOST_SEATS))),
  take: v.optional(word),
})

export type Verb = (typeof VERBS)[number]
export type Move = v.InferOutput<typeof moveSchema>
/** What tells one action of a prompt from the others. */
export type ActionKey = Pick<Move, keyof typeof actionKey>
/** A card in play, or a random card of the hand. */
export type Take = CardId | 'hand'
