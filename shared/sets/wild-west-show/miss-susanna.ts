import {
  damage,
  field,
  isTurnOf,
  markOf,
  memory,
  playerAt,
  playPhase,
  setMark,
  standingRule,
  type GameContext,
} from '../../engine/kit'
import { SHOOT_BACK } from '../base/brown-cards'
import { showEvent } from './show'

const ID = 'miss-susanna'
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

const unmark = (game: GameContext) => setMark(game, game.state.turn.seat, ID, undefined)

export const missSusanna = showEvent({
  id: ID,
  // Before any check for an extra turn.
  priority: -1,
  leaves: unmark,
  triggers: {
    /** The count shows on the seat for as long as it would cost a life. */
    betweenEffects({ game, seat }) {
      if (game.state.stack.at(-1)?.type !== playPhase.type && markOf(game, seat, ID) === undefined) return
      const { dead, ghost } = playerAt(game, seat)
      const count = cardsPlayed.get(game) ?? 0
      setMark(game, seat, ID, count < LEAST_CARDS && !dead && !ghost ? String(count) : undefined)
    },
    turnEnds: ({ game, seat }) =>
      (cardsPlayed.get(game) ?? 0) < LEAST_CARDS ? [damage({ seat, amount: 1, source: ID })] : [],
    afterTurn: ({ game }) => unmark(game),
    wentOut: ({ game, seat }) => setMark(game, seat, ID, undefined),
  },
})
