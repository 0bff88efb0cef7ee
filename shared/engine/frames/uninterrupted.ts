import type { GameContext } from '../context'
import { changed, field, frameKind, isPending, NOTHING, type Effects } from '../frame'
import type { Frame } from '../state'

/** Marks the end of effects that nothing may come between. What had to wait for it is in `waiting`. */
export const uninterruptedEnd = frameKind(
  'hold',
  { waiting: field.frames },
  { outlivesSeat: true, resolve: (_, { waiting }) => waiting },
)

/** The effects as one. Abilities that would come between them wait. */
export const uninterrupted = (first: Frame, ...rest: Frame[]): Effects => [
  first,
  ...rest,
  uninterruptedEnd({ seat: first.seat, waiting: NOTHING }),
]

export const isUninterrupted = (game: GameContext): boolean => isPending(game, uninterruptedEnd)

/** Puts effects off until the uninterrupted ones are over. If there are none, it returns them to happen now. */
export function afterUninterrupted({ state: { stack } }: GameContext, effects: Effects): Effects {
  const index = stack.findIndex(({ type }) => type === uninterruptedEnd.type)
  const frame = stack[index]
  if (!frame) return effects
  stack[index] = changed(frame, { waiting: [...(frame.waiting as Effects), ...effects] })
  return NOTHING
}
