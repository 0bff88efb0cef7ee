import * as v from 'valibot'
import { query } from '../abilities'
import { given } from '../actions/perform'
import { field, frameKind, type Effects } from '../frame'
import { isLucky, matchesPattern, RANKS, SUITS, type CardId, type Seat } from '../public'
import { emit, type Table } from '../table'
import { DISCARD, moveCards, OFFER, turnUp } from '../zones'

const fields = {
  source: field.id,
  pattern: v.object({ suit: v.picklist(SUITS), ranks: v.optional(v.pipe(v.array(v.picklist(RANKS)), v.readonly())) }),
  /** Whether a match is bad for the player. */
  feared: v.boolean(),
  // A check can ask a question, so its result is handed on as data: one of these two happens next.
  onMatch: field.frames,
  otherwise: field.frames,
}
type Check = { seat: Seat } & v.InferOutput<v.ObjectSchema<typeof fields, undefined>>

function settle(game: Table, { seat, source, pattern, feared, onMatch, otherwise }: Check, card?: CardId): Effects {
  emit(game, { type: 'check', seat, source, pattern, card, lucky: isLucky(card, { pattern, feared }) })
  const others = game.state.offer.filter((each) => each !== card)
  if (card) moveCards(game, [...others, card], { why: 'checked', from: OFFER, to: DISCARD })
  return matchesPattern(card, pattern) ? onMatch : otherwise
}

export const checkChoice = frameKind('check-choice', fields, {
  ask: {
    question: ({ state }, { source, pattern, feared }) =>
      state.offer.length > 1 ? { kind: 'check', shape: 'cards', source, pattern, feared } : undefined,
    actions: ({ state }, frame) => state.offer.map((card) => ({ verb: 'pick', card, lucky: isLucky(card, frame) })),
    answer: (game, frame, { card }) => settle(game, frame, given(card)),
  },
  resolve: (game, frame) => settle(game, frame, game.state.offer[0]),
})

/** A "draw!". */
export const check = frameKind('check', fields, {
  resolve(game, { seat, source, pattern, feared, onMatch, otherwise }) {
    turnUp(game, query(game, seat, 'cardsToCheck', 1, { shown: true }))
    return [checkChoice({ seat, source, pattern, feared, onMatch, otherwise })]
  },
})
