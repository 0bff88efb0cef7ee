import * as v from 'valibot'
import { field, frameKind } from '../frame'
import { CARD_MOVEMENTS } from '../public'
import { cardsAt, cardTaken, DISCARD, drawTo, handOf, inFrontOf, moveCards } from '../zones'

const why = v.picklist(CARD_MOVEMENTS)

export const draw = frameKind(
  'draw',
  { count: field.count, why: v.optional(why) },
  { resolve: (game, { seat, count, why = 'draw' }) => void drawTo(game, handOf(seat), count, why) },
)

/** Takes a card of `target` into the hand (`steal`), or sends it to the discard pile (`destroy`). */
export const seize = frameKind(
  'seize',
  { target: field.seat, take: field.id, why: v.picklist(['steal', 'destroy']) },
  {
    resolve(game, { seat, target, take, why }) {
      const { card, from } = cardTaken(game, target, take)
      if (card) moveCards(game, [card], { why, from, to: why === 'steal' ? handOf(seat) : DISCARD, by: seat })
    },
  },
)

export const discardFromPlay = frameKind(
  'discard-from-play',
  { card: field.id, why },
  { resolve: (game, { seat, card, why }) => moveCards(game, [card], { why, from: inFrontOf(seat), to: DISCARD }) },
)

/** Discards a whole hand and, with `inPlay`, the cards in play too. */
export const discardAll = frameKind(
  'discard-all',
  { inPlay: v.boolean(), why },
  {
    outlivesSeat: true,
    resolve(game, { seat, inPlay, why }) {
      for (const from of inPlay ? [handOf(seat), inFrontOf(seat)] : [handOf(seat)]) {
        moveCards(game, cardsAt(game, from), { why, from, to: DISCARD })
      }
    },
  },
)
