import * as v from 'valibot'
import {
  field,
  given,
  living,
  markOf,
  memory,
  passOver,
  playerAt,
  reseat,
  seatAfter,
  seatOrder,
  setMark,
  standingRule,
  type GameContext,
  type Seat,
} from '../../engine/kit'
import { showEvent } from './show'

const ID = 'lady-rose-of-texas'
const PASSED_OVER = 'passed-over'

/** Those who were swapped, until they have begun a turn. */
const swapped = memory('swapped', 'game', v.array(field.seat))

/** The seats against the direction of play, as far as the nearest living player. */
function seatsBehind(game: GameContext, seat: Seat): Seat[] {
  const previous = seatAfter(game, seat, -1)
  return playerAt(game, previous).dead ? [previous, ...seatsBehind(game, previous)] : [previous]
}

export const ladyRose = showEvent({
  id: ID,
  use: {
    perTurn: 1,
    blocked({ game, player }) {
      if (living(game).length <= 2) return { code: 'two-alive' }
      return swapped.get(game)?.includes(given(seatsBehind(game, player).at(-1)))
        ? { code: 'banned', source: ID }
        : undefined
    },
    effect({ game, player }) {
      const behind = seatsBehind(game, player)
      const other = given(behind.at(-1))
      const order = seatOrder(game).map((seat) => (seat === player ? other : seat === other ? player : seat))
      reseat(game, order, game.state.reversed === true)
      for (const seat of behind) setMark(game, seat, PASSED_OVER, 'once')
      swapped.set(game, [...(swapped.get(game) ?? []), other])
      return []
    },
  },
})

/** Her marks outlast her. */
export const passedOver = standingRule({
  id: PASSED_OVER,
  // Before any reveal.
  priority: -1,
  memories: [swapped],
  triggers: {
    seatReached({ game, seat }) {
      if (markOf(game, seat, PASSED_OVER) === undefined) return
      setMark(game, seat, PASSED_OVER, undefined)
      return [passOver({ seat, source: ID })]
    },
    turnBegins: ({ game, seat }) =>
      swapped.set(
        game,
        swapped.get(game)?.filter((each) => each !== seat),
      ),
  },
})
