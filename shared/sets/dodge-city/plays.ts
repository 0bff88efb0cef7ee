import { draw, type Play } from '../../engine/kit'

export const paid = (play: Play): Play => ({ ...play, pay: { count: 1 } })

export const thenDraw = (play: Play): Play => ({
  ...play,
  effect: (context) => [...(play.effect?.(context) ?? []), draw({ seat: context.player, count: 1 })],
})
