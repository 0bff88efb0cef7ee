import { INKS, type Ink } from './palette'

/** The attributes of one SVG path. What it leaves out comes from DrawingLayer: an ink outline, 3 wide. */
export interface Mark {
  d: string
  fill: string
  stroke?: string
  'stroke-width'?: number
  'stroke-dasharray'?: string
  'fill-rule'?: 'evenodd'
  opacity?: number
  transform?: string
}

/** Marks from back to front, nested as is convenient. Drawings hold no ids or filters, so any number can share a page. */
export type Drawing = Mark | readonly Drawing[]

export const marksOf = (drawing: Drawing): Mark[] => ('d' in drawing ? [drawing] : drawing.flatMap(marksOf))

export const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index))

export const repeat = (count: number, path: (index: number) => string): string => times(count, path).join('')

export const circle = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`

export const box = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}Z`

/** The point at a distance from a centre, `turns` of a full circle clockwise from straight up. */
export function around(x: number, y: number, distance: number, turns: number): [number, number] {
  const angle = 2 * Math.PI * turns
  return [+(x + distance * Math.sin(angle)).toFixed(1), +(y - distance * Math.cos(angle)).toFixed(1)]
}

/** `ragged` shortens some points by up to that share, as in a muzzle flash. */
export function star(x: number, y: number, outer: number, inner: number, points: number, ragged = 0): string {
  const radius = (corner: number) => (corner % 2 ? inner : outer * (1 - (ragged * ((corner * 7) % 5)) / 5))
  return `M${times(points * 2, (corner) => around(x, y, radius(corner), corner / points / 2)).join(' ')}Z`
}

export const rays = (x: number, y: number, length: number, count: number): string =>
  repeat(
    count,
    (ray) => `M${x} ${y} ${around(x, y, length, (ray - 0.25) / count)} ${around(x, y, length, (ray + 0.25) / count)}Z`,
  )

/** A filled shape with an ink outline. */
export const shape = (d: string, fill: Ink, outline?: number): Mark => ({
  d,
  fill: INKS[fill],
  'stroke-width': outline,
})

/** A filled shape without an outline. */
export const flat = (d: string, fill: Ink, opacity?: number): Mark => ({ d, fill: INKS[fill], stroke: 'none', opacity })

export const line = (d: string, width = 2.5, colour: Ink = 'ink'): Mark => ({
  d,
  fill: 'none',
  stroke: INKS[colour],
  'stroke-width': width,
})

export const dot = (x: number, y: number, radius: number, fill: Ink, outline = 0): Mark =>
  shape(circle(x, y, radius), fill, outline)

export const transformed = (transform: string, ...drawing: Drawing[]): Drawing =>
  marksOf(drawing).map((mark) => ({ ...mark, transform: `${transform} ${mark.transform ?? ''}` }))
