import type { Point } from '../stage/layout'

// In pixels of the ring's own box.
export const RING = { width: 1240, height: 870, x: 620, y: 456, rx: 506, ry: 304 }

const [LEFT, RIGHT, TOP, BOTTOM] = [122, 1118, 16, 600]
const ROWS = { high: 166, middle: 300, low: 452 }
const ONE = [RING.x]
const TWO = [RING.x - 180, RING.x + 180]

function around(bottom: number[], sides: number[], top: number[]): Point[] {
  const [first = RING.x, last] = bottom
  return [
    { x: first, y: BOTTOM },
    ...sides.map((y) => ({ x: LEFT, y })),
    ...top.map((x) => ({ x, y: TOP })),
    ...sides.map((y) => ({ x: RIGHT, y })).reverse(),
    ...(last === undefined ? [] : [{ x: last, y: BOTTOM }]),
  ]
}

/** The top middle of each place, clockwise from the bottom as in the game, by the number of places. */
const PLACES: Record<number, Point[]> = {
  4: around(ONE, [ROWS.middle], ONE),
  5: around(ONE, [ROWS.middle], TWO),
  6: around(ONE, [ROWS.low, ROWS.high], ONE),
  7: around(ONE, [ROWS.low, ROWS.high], TWO),
  8: around(TWO, [ROWS.low, ROWS.high], TWO),
}

/** Until the table is full, there is an open place. */
export const placesFor = (seated: number): Point[] => PLACES[Math.min(8, Math.max(4, seated + 1))] ?? []

/** An arrow on the table's rim between each place and the next, as a transform. */
export function arrowsBetween(places: Point[]): string[] {
  const angles = places.map(({ x, y }) => Math.atan2((y + 130 - RING.y) / RING.ry, (x - RING.x) / RING.rx))
  return angles.map((from, index) => {
    const to = angles[(index + 1) % angles.length] ?? from
    const angle = from + ((to - from + 2 * Math.PI) % (2 * Math.PI)) / 2
    const heading = Math.atan2(RING.ry * Math.cos(angle), -RING.rx * Math.sin(angle))
    return `translate(${RING.rx * Math.cos(angle)} ${RING.ry * Math.sin(angle)}) rotate(${(heading * 180) / Math.PI})`
  })
}
