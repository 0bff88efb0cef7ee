import type { Colour } from '@shared/engine/public'
import { box, circle, flat, line, rays, repeat, shape, type Drawing } from './drawing'

export const CARD_HEIGHT = 280

const roundedBox = (inset: number, width: number, radius: number) => {
  const [across, down] = [width, CARD_HEIGHT].map((side) => side - 2 * (inset + radius)) as [number, number]
  const corner = (x: number, y: number) => `a${radius} ${radius} 0 0 1 ${x * radius} ${y * radius}`
  return `M${inset + radius} ${inset}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}Z`
}

const cutBox = (inset: number, width: number, cut: number) =>
  `M${inset + cut} ${inset}H${width - inset - cut}l${cut} ${cut}V${CARD_HEIGHT - inset - cut}l${-cut} ${cut}H${inset + cut}l${-cut} ${-cut}V${inset + cut}Z`

/** A card's edge, scalloped like a stamp. */
function scallops(width: number): string {
  const side = (x: number, y: number) => {
    const count = Math.round(Math.abs(x + y) / 22)
    return repeat(count, () => `a13 13 0 0 1 ${x / count} ${y / count}`)
  }
  return `M8 8${side(width - 16, 0)}${side(0, 264)}${side(16 - width, 0)}${side(0, -264)}Z`
}

function rivets(width: number): string {
  const across = Math.floor((width - 36) / 32)
  const left = width / 2 - (across - 1) * 16
  return (
    repeat(8, (row) => circle(8.5, 28 + row * 32, 3) + circle(width - 8.5, 28 + row * 32, 3)) +
    repeat(across, (column) => circle(left + column * 32, 8.5, 3) + circle(left + column * 32, 271.5, 3))
  )
}

const sunburst = (x: number, y: number) => flat(rays(x, y, 260, 14), 'paper', 0.28)

const levelLines = (_: number, y: number) =>
  flat(
    repeat(9, (row) => box(0, 8 + row * y * 0.21, 200, 1.5 + row * 1.2)),
    'paper',
    0.35,
  )

interface Frame {
  outline: (width: number) => string
  trim: (width: number) => Drawing
  /** What lies behind the figure, whose centre is at (x, y). */
  backdrop: (x: number, y: number) => Drawing
}

/** Each colour has its own outline, trim and backdrop, so it can be told without seeing colour. */
export const FRAMES: Record<Colour, Frame> = {
  brown: {
    outline: (width) => roundedBox(2, width, 16),
    trim: (width) => ({ ...line(roundedBox(8.5, width, 10), 2, 'sand'), 'stroke-dasharray': '6 6' }),
    backdrop: sunburst,
  },
  blue: {
    outline: (width) => cutBox(2, width, 16),
    trim: (width) => flat(rivets(width), 'paper'),
    backdrop: levelLines,
  },
  green: {
    outline: scallops,
    trim: (width) => line(box(12, 12, width - 24, 256), 1.5, 'sage'),
    backdrop: (x, y) => ({
      ...line(
        repeat(7, (ring) => circle(x, y, 20 + ring * 24)),
        11,
        'paper',
      ),
      opacity: 0.28,
    }),
  },
  black: {
    outline: (width) => cutBox(2, width, 12),
    trim: (width) => line(cutBox(8.5, width, 9), 2.5, 'brass'),
    backdrop: levelLines,
  },
  event: {
    outline: (width) => roundedBox(2, width, 8),
    trim: (width) => line(roundedBox(6.5, width, 5) + roundedBox(10.5, width, 2), 1.5, 'paper'),
    backdrop: sunburst,
  },
}

export const horizon = (width: number, height: number): Drawing =>
  flat(`M0 ${height - 20}l8-3 3-13h16l4 16L${width - 44} ${height - 12}l5-18h20l4 12 15 4V${height}H0Z`, 'ink', 0.28)

export const CARD_BACK: { frame: Drawing; picture: Drawing } = {
  frame: [shape(roundedBox(2.5, 200, 16), 'paper', 5), shape(box(12, 12, 176, 256), 'ink', 0)],
  picture: [
    flat(box(0, 0, 170, 250), 'wine'),
    flat(rays(85, 150, 260, 14), 'red', 0.8),
    flat(circle(85, 150, 52), 'gold'),
    flat('M0 160l14-6 6-30h24l6 40h70l6-20h22l6 16 18 4V252H0Z', 'night'),
    flat(
      repeat(4, (row) => box(45 + row * 10, 178 + row * 15, 80 - row * 20, 5)),
      'orange',
    ),
  ],
}
