import * as v from 'valibot'
import { queryShown, suitOf } from '../abilities/queries'
import { fullAction } from '../actions/offer'
import { emit, type GameContext } from '../context'
import { turnUp } from '../deck'
import { field, frameKind, joined, NOTHING, type Effects, type FrameData } from '../frame'
import { faceOf, matchesPattern, patternSchema, type CardId, type Seat } from '../public'
import { DISCARD, moveCards, OFFER } from '../zones'

const fields = {
  source: field.id,
  pattern: patternSchema(),
  /** Whether a match is bad for the player. */
  feared: v.boolean(),
  // A check can ask a question, so its result is handed on as data: one of these two happens next.
  onMatch: field.frames,
  otherwise: field.frames,
}
type Check = FrameData<typeof fields>

export const checkOver = frameKind('check-over', { cards: field.ids }, { window: 'checked', outlivesSeat: true })

/** The moment after a check and all that it led to, if any ability cares. `cards` are as they were turned up. */
export const afterCheck = (game: GameContext, seat: Seat, cards: CardId[]): Effects =>
  game.roster.couldActIn('checked') > 0 ? [checkOver({ seat, cards })] : NOTHING

const matches = (game: GameContext, { pattern }: Check, card: CardId | undefined): boolean =>
  matchesPattern(card, pattern, card === undefined ? undefined : suitOf(game, card))

function settle(game: GameContext, frame: Check, card?: CardId): Effects {
  const { seat, source, pattern, feared, onMatch, otherwise } = frame
  const isMatch = matches(game, frame, card)
  const suit = card !== undefined && suitOf(game, card) !== faceOf(card).suit ? suitOf(game, card) : undefined
  emit(game, { type: 'check', seat, source, pattern, card, suit, lucky: isMatch !== feared })
  const turned = game.state.offer.slice()
  if (card)
    moveCards(game, [...turned.filter((each) => each !== card), card], { why: 'checked', from: OFFER, to: DISCARD })
  return joined(isMatch ? onMatch : otherwise, afterCheck(game, seat, turned))
}

export const checkChoice = frameKind('check-choice', fields, {
  ask: {
    question: ({ state }, { source, pattern, feared }) =>
      state.offer.length > 1 ? { kind: 'check', shape: 'cards', source, pattern, feared } : undefined,
    actions: (game, frame) =>
      game.state.offer.map((card) =>
        fullAction({ verb: 'pick', card, lucky: matches(game, frame, card) !== frame.feared }),
      ),
    answer: (game, frame, { card }) => settle(game, frame, card),
  },
  resolve: (game, frame) => settle(game, frame, game.state.offer[0]),
})

/** A "draw!". */
export const check = frameKind('check', fields, {
  resolve(game, { seat, source, pattern, feared, onMatch, otherwise }) {
    turnUp(game, queryShown(game, seat, 'cardsToCheck', 1))
    return [checkChoice({ seat, source, pattern, feared, onMatch, otherwise })]
  },
})
