import { damage, field, isTurnOf, memory, standingRule, type GameContext } from '../../engine/kit'
import { SHOOT_BACK } from '../base/brown-cards'
import { showEvent } from './show'

const LEAST_CARDS = 3

const cardsPlayed = memory('cards-played', 'turn', field.count)

export const countCardPlayed = (game: GameContext): void => cardsPlayed.set(game, (cardsPlayed.get(game) ?? 0) + 1)

/** She also counts the cards that were played before she arrived. */
export const cardCount = standingRule({
  id: 'card-count',
  memories: [cardsPlayed],
  triggers: {
    played({ game, seat, moment, play }) {
      const isDiscarded = moment.name === SHOOT_BACK && !play.cancels
      if (isTurnOf(game, seat) && !isDiscarded) countCardPlayed(game)
    },
  },
})

export const missSusanna = showEvent({
  id: 'miss-susanna',
  // Before any check for an extra turn.
  priority: -1,
  triggers: {
    turnEnds: ({ game, seat }) =>
      (cardsPlayed.get(game) ?? 0) < LEAST_CARDS ? [damage({ seat, amount: 1, source: 'miss-susanna' })] : [],
  },
})
