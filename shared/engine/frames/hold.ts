import { query } from '../abilities'
import { changed, field, frameKind, isPending, type Effects } from '../frame'
import type { Frame } from '../state'
import type { Table } from '../table'
import { canDraw, drawTo, handOf } from '../zones'

/** Marks the end of effects that nothing may come between. What had to wait for it is in `waiting`. */
export const hold = frameKind(
  'hold',
  { waiting: field.frames },
  { outlivesSeat: true, resolve: (_, { waiting }) => waiting },
)

/** The effects as one: no empty hand is refilled until they are over. */
export const uninterrupted = (first: Frame, ...rest: Frame[]): Effects => [
  first,
  ...rest,
  hold({ seat: first.seat, waiting: [] }),
]

/** Puts effects off until the pending hold ends. Without one, it returns them to happen now. */
export function afterHold({ state: { stack } }: Table, effects: Effects): Effects {
  const index = stack.findIndex(({ type }) => type === hold.type)
  const frame = stack[index]
  if (!frame) return effects
  stack[index] = changed(frame, { waiting: [...(frame.waiting as Effects), ...effects] })
  return []
}

/** Runs before every frame, since a hand can be emptied by almost anything. */
export function refillEmptyHands(game: Table): void {
  const { players, turn } = game.state
  if (turn.number === 0) return
  for (let seat = 0; seat < players.length; seat++) {
    if (players[seat]?.hand.length !== 0 || players[seat]?.dead) continue
    if (query(game, seat, 'cardsForEmptyHand', 0) === 0 || !canDraw(game) || isPending(game, hold)) continue
    drawTo(game, handOf(seat), query(game, seat, 'cardsForEmptyHand', 0, { shown: true }), 'draw')
  }
}
