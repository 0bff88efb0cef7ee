import {
  cancel,
  canDraw,
  canHeal,
  DECK,
  DISCARD,
  draw,
  drawPhase,
  emit,
  frameKind,
  given,
  handOf,
  hasHand,
  heal,
  isRed,
  mayUse,
  moveCards,
  OFFER,
  turnUp,
  uninterrupted,
  yesOrNo,
} from '../../engine/kit'
import { roundEvent } from '../high-noon/deck'

// The events that change the draw phase, replace it or follow it.

/** After everything else that comes before the draw. */
const LAST = 2

export const abandonedMine = roundEvent({
  id: 'abandoned-mine',
  queries: { pileToDrawFrom: () => DISCARD, pileToDiscardOn: () => DECK },
})

const drinkInstead = yesOrNo('hard-liquor', canHeal, (game, seat) => {
  cancel(game, drawPhase)
  return [heal({ seat, amount: 1, source: 'hard-liquor' })]
})

export const hardLiquor = roundEvent({
  id: 'hard-liquor',
  priority: LAST,
  frames: [drinkInstead],
  triggers: { beforeDraw: ({ seat }) => [drinkInstead({ seat })] },
})

/** The draw phase stays pending until the last guess, so that whatever waits for it waits for these too. */
const guessColour = frameKind(
  'peyote',
  {},
  {
    ask: {
      question: (game) => (canDraw(game) ? { kind: 'peyote', shape: 'option', source: 'peyote' } : undefined),
      actions: () => ['red', 'black'].map((option) => ({ verb: 'choose', option })),
      answer(game, frame, { option }, seat) {
        emit(game, { type: 'choice', seat, question: 'peyote', option: given(option) })
        const cards = turnUp(game, 1)
        const isRight = isRed(game, given(cards[0])) === (option === 'red')
        moveCards(game, cards, { why: isRight ? 'pick' : 'checked', from: OFFER, to: isRight ? handOf(seat) : DISCARD })
        return isRight ? [frame] : cancel(game, drawPhase)
      },
    },
    resolve: (game) => cancel(game, drawPhase),
  },
)

export const peyote = roundEvent({
  id: 'peyote',
  priority: LAST,
  frames: [guessColour],
  triggers: { beforeDraw: ({ seat }) => [guessColour({ seat })] },
})

const swapCards = mayUse('ranch', 'cards', hasHand)

export const ranch = roundEvent({
  id: 'ranch',
  frames: [swapCards],
  triggers: { afterDraw: ({ seat }) => [swapCards({ seat })] },
  use: {
    at: [swapCards.type],
    purpose: 'draw',
    pay: { count: 1, most: Infinity },
    effect: ({ player, pay }) => uninterrupted(draw({ seat: player, count: pay.length })),
  },
})
