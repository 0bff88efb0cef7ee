import {
  cancel,
  cardsInHand,
  changed,
  field,
  frameKind,
  livingFrom,
  looseCards,
  opponentsOf,
  passOver,
  playerAt,
  shot,
  shotBy,
  type Effects,
} from '../../engine/kit'
import { payBangCards } from '../base/brown-cards'
import { roundEvent } from '../high-noon/deck'

export const ricochet = roundEvent({
  id: 'ricochet',
  use: {
    purpose: 'take',
    pay: payBangCards(1),
    aim: { takes: ({ game }, target) => looseCards(game, target) },
    effect: (context) => [changed(shotBy(context, context.target), { needed: 1, take: context.take })],
  },
})

export const sniper = roundEvent({
  id: 'sniper',
  use: {
    purpose: 'attack',
    pay: payBangCards(2),
    aim: { within: 'reach' },
    effect: (context) => [changed(shotBy(context, context.target), { needed: 2 })],
  },
})

export const fistfulOfCards = roundEvent({
  id: 'fistful-of-cards',
  isLast: true,
  triggers: {
    turnBegins: ({ game, seat }) => cardsInHand(game, seat).map(() => shot({ seat, source: 'fistful-of-cards' })),
  },
})

const ROULETTE = 'russian-roulette'
const MOST_ROUNDS = 10

/** `left` counts this shot and those that can still follow. */
const spin = frameKind(
  'roulette-spin',
  { left: field.count },
  {
    resolve(game, { seat, left }): Effects {
      const pull = shot({ seat, source: ROULETTE, amount: 2, onHit: [spinEnds({ seat })] })
      return left > 1 ? [pull, spin({ seat: opponentsOf(game, seat)[0] ?? seat, left: left - 1 })] : [pull]
    },
  },
)

const spinEnds = frameKind(
  'roulette-ends',
  {},
  {
    outlivesSeat: true,
    resolve(game, { seat }): Effects {
      cancel(game, spin)
      // An opener who dies here waits a round for any return.
      return playerAt(game, seat).dead && game.state.turn.reached === seat ? [passOver({ seat, source: ROULETTE })] : []
    },
  },
)

export const russianRoulette = roundEvent({
  id: ROULETTE,
  frames: [spin, spinEnds],
  arrives(game, opener) {
    const seats = livingFrom(game, opener)
    return seats.slice(0, 1).map((seat) => spin({ seat, left: MOST_ROUNDS * seats.length }))
  },
})
