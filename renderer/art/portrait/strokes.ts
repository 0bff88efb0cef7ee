import { flat, line, repeat, transformed, type Drawing } from '../drawing'
import type { Ink } from '../palette'

// Portrait parts sit on a 200 × 200 grid: brim at y 76, eyes at 101, mouth at 132, shoulders at 165.

export const mirrored = (...drawing: Drawing[]): Drawing => transformed('matrix(-1 0 0 1 200 0)', drawing)

/** Draws the left side, and the right to match. */
export const both = (...drawing: Drawing[]): Drawing => [drawing, mirrored(drawing)]

export const shade = (d: string): Drawing => flat(d, 'ink', 0.2)

/** `count` copies of the relative line `cut`, starting at (x, y) and stepping by (dx, dy). */
export const hatch = (
  x: number,
  y: number,
  count: number,
  dx: number,
  dy: number,
  cut: string,
  colour?: Ink,
): Drawing =>
  line(
    repeat(count, (index) => `M${x + index * dx} ${y + index * dy}l${cut}`),
    1.3,
    colour,
  )
