import * as v from 'valibot'
import { cardsInHand, playerAt, type GameContext } from '../context'
import { drawTo } from '../deck'
import { field, frameKind } from '../frame'
import { CARD_MOVEMENTS, type CardId, type Seat, type Take } from '../public'
import { randomBelow } from '../random'
import { cardsAt, DISCARD, discardCards, handOf, inFrontOf, moveCards } from '../zones'
import { countAsDrawn } from './draw-phase'

const why = v.picklist(CARD_MOVEMENTS)

export const draw = frameKind(
  'draw',
  { count: field.count, why: v.optional(why) },
  { resolve: (game, { seat, count, why = 'draw' }) => void drawTo(game, handOf(seat), count, why) },
)

/** The card that a `take` names, if it is still there. The engine picks from a hand, so no choice can leak it. */
function cardTaken(game: GameContext, target: Seat, take: Take): CardId | undefined {
  if (take !== 'hand') return playerAt(game, target).inPlay.includes(take) ? take : undefined
  const hand = cardsInHand(game, target)
  return hand[randomBelow(game.state.random, hand.length)]
}

/** Takes a card of `target` into the hand (`steal`), or sends it to the discard pile (`destroy`). */
export const seize = frameKind(
  'seize',
  {
    target: field.seat,
    take: field.id,
    why: v.picklist(['steal', 'destroy']),
    /** Present if the player chose to. */
    source: v.optional(field.id),
    /** How many times, if more than once. */
    count: v.optional(field.count),
    /** The card is one of the draw phase's. */
    drawn: field.flag,
  },
  {
    window: 'beforeSeizing',
    resolve(game, { seat, target, take, why, drawn, count = 1 }) {
      const from = take === 'hand' ? handOf(target) : inFrontOf(target)
      for (let left = count; left > 0; left--) {
        const card = cardTaken(game, target, take)
        if (!card) return
        moveCards(game, [card], { why, from, to: why === 'steal' ? handOf(seat) : DISCARD, by: seat })
        if (drawn) countAsDrawn(game, [card], 0)
      }
    },
  },
)

export const discardFromPlay = frameKind(
  'discard-from-play',
  { card: field.id, why },
  {
    resolve(game, { seat, card, why }) {
      if (playerAt(game, seat).inPlay.includes(card)) discardCards(game, [card], { why, from: inFrontOf(seat) })
    },
  },
)

/** Discards a whole hand and, with `inPlay`, the cards in play too. A hand that another seat shares is spared by `keepsHand`. */
export const discardAll = frameKind(
  'discard-all',
  { inPlay: v.boolean(), why, keepsHand: field.flag },
  {
    outlivesSeat: true,
    resolve(game, { seat, inPlay, why, keepsHand }) {
      if (!keepsHand) moveCards(game, cardsInHand(game, seat), { why, from: handOf(seat), to: DISCARD })
      if (inPlay) discardCards(game, cardsAt(game, inFrontOf(seat)), { why, from: inFrontOf(seat) })
    },
  },
)
