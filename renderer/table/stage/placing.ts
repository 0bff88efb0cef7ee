import type { Seat } from '@shared/engine/public'
import { inject, provide, type InjectionKey, type Ref } from 'vue'
import { spotOf, type Layout, type Point } from './layout'

const LAYOUT: InjectionKey<Readonly<Ref<Layout>>> = Symbol('layout')

export const provideLayout = (layout: Readonly<Ref<Layout>>): void => provide(LAYOUT, layout)

export function useLayout(): Readonly<Ref<Layout>> {
  const layout = inject(LAYOUT)
  if (!layout) throw new Error('This component belongs inside a TableStage')
  return layout
}

/** The style of an element whose top left corner is at `point`. */
export const at = ({ x, y }: Point) => ({ position: 'absolute', left: `${x}px`, top: `${y}px` }) as const

/** The same for a card, by its middle. */
export const cardAt = ({ x, y }: Point, width: number) => ({
  ...at({ x: x - width / 2, y: y - width * 0.7 }),
  width: `${width}px`,
})

/** Gives an entrance animation the way back to where it starts, as `--dx` and `--dy`. */
export const comingFrom = (from: Point, to: Point) => ({ '--dx': `${from.x - to.x}px`, '--dy': `${from.y - to.y}px` })

/** The style of a line of no height that runs from one seat to another. */
export function along(layout: Layout, { by, target }: { by?: Seat; target: Seat }) {
  const [from, to] = [spotOf(layout, by, 'front'), spotOf(layout, target, 'front')]
  const [dx, dy] = [to.x - from.x, to.y - from.y]
  const length = `${Math.hypot(dx, dy)}px`
  const transform = `rotate(${Math.atan2(dy, dx)}rad)`
  return { ...at(from), width: length, '--length': length, transform, transformOrigin: '0 0' }
}
