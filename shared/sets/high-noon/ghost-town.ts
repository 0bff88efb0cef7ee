import { comeBack, elimination, field, hasAbility, memory, playerAt, putOut } from '../../engine/kit'
import { billNoface } from '../dodge-city/characters'
import { roundEvent } from './deck'

/** Other rules make ghosts too, and those neither draw more nor leave like this. */
const visitor = memory('ghost-town', 'game', field.seat)

export const ghostTown = roundEvent({
  id: 'ghost-town',
  memories: [visitor],
  queries: {
    // With all his life missing, Bill Noface draws enough.
    cardsToDraw: (count, { game, owner }) =>
      visitor.get(game) === owner && !hasAbility(game, owner, billNoface) ? count + 1 : count,
  },
  triggers: {
    beforeTurn({ game, seat }) {
      if (!playerAt(game, seat).dead) return
      visitor.set(game, seat)
      comeBack(game, seat, 0, 'ghost-town')
    },
    afterTurn({ game, seat }) {
      if (visitor.get(game) !== seat || game.state.turn.again) return
      visitor.set(game, undefined)
      putOut(game, seat)
      return [elimination({ seat })]
    },
  },
})
