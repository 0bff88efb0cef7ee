import * as v from 'valibot'
import { damage, field, memory, playerAt, playPhase, showEffect, standingRule } from '../../engine/kit'
import { showEvent } from './show'

const seats = v.array(field.seat)
const caughtThisTurn = memory('gag-caught', 'turn', seats)
const unpaid = memory('gag-unpaid', 'game', seats)

export const gag = showEvent({
  id: 'gag',
  memories: [caughtThisTurn],
  byVote: {
    mayAccuse: (game, seat) => !playerAt(game, seat).dead && !caughtThisTurn.get(game)?.includes(seat),
    carried(game, seat) {
      showEffect(game, seat, 'gag')
      caughtThisTurn.set(game, [...(caughtThisTurn.get(game) ?? []), seat])
      unpaid.set(game, [...(unpaid.get(game) ?? []), seat])
    },
  },
})

/** The damage waits for a moment between the cards of a play phase, even if Gag has gone by then. */
export const gagPenalty = standingRule({
  id: 'gag-penalty',
  memories: [unpaid],
  triggers: {
    betweenEffects({ game }) {
      const talkers = unpaid.get(game)
      if (!talkers || game.state.stack.at(-1)?.type !== playPhase.type) return
      unpaid.set(game, undefined)
      return talkers.map((seat) => damage({ seat, amount: 1, source: gag.id }))
    },
  },
})
