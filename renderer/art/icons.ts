import APP_ICONS from '@generated/app-icons'
import { transformed, type Drawing, type Mark } from './drawing'
import { INKS } from './palette'

/** Paths in one colour, on a square grid of this size. */
export interface Icon {
  grid: number
  parts: string[]
  fillRule?: 'evenodd'
}

/** One of those in resources/art/icons.json, which any screen and any set may use. */
export type IconName = keyof typeof APP_ICONS
export type IconSource = Icon | IconName

/** An icon of our own, on a 128 × 128 grid. A path inside a part is a hole in it. */
export const silhouette = (parts: string[]): Icon => ({ grid: 128, parts, fillRule: 'evenodd' })

/** An icon on a 100 × 100 grid, in any CSS colour. `spread` fattens it on every side. */
export function icon(source: IconSource, colour: string, spread = 0): Drawing {
  const { grid, parts, fillRule }: Icon = typeof source === 'string' ? APP_ICONS[source] : source
  const style = { fill: colour, stroke: colour, 'stroke-width': (spread * grid) / 50, 'fill-rule': fillRule }
  return transformed(
    `scale(${100 / grid})`,
    parts.map((d): Mark => ({ d, ...style })),
  )
}

/** The icon in ink, as if cut out of paper with a margin. */
export const cutOut = (source: IconSource, margin = 3.9): Drawing => [
  icon(source, INKS.paper, margin),
  icon(source, INKS.ink),
]
