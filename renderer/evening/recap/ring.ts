import type { Feud } from '@shared/evening'
import type { Point } from '../../table/stage/layout'

export const RING = { width: 1240, height: 710, medal: 120 }
const RADIUS = { x: 330, y: 296 }
/** How far an arrow bows to its own right, so that the one coming back has room beside it. */
const BOW = 0.13

/** Clockwise from the bottom left. Nobody sits at the very bottom, which leaves every name a side to stand on. */
export function ringSpots(seats: number): Point[] {
  // An odd ring has someone at the very top, so it is lowered into the middle.
  const drop = seats % 2 ? (RADIUS.y * (1 - Math.cos(Math.PI / seats))) / 2 : 0
  return Array.from({ length: seats }, (_, seat) => {
    const angle = (2 * Math.PI * (seat + 0.5)) / seats
    return { x: RING.width / 2 - RADIUS.x * Math.sin(angle), y: RING.height / 2 + drop + RADIUS.y * Math.cos(angle) }
  })
}

function towards(from: Point, to: Point, distance: number): Point {
  const share = distance / Math.hypot(to.x - from.x, to.y - from.y)
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }
}

/** A point `distance` to the right of `at`, for someone who is heading for `to`. */
function beside(at: Point, to: Point, distance: number): Point {
  const ahead = towards(at, to, distance)
  return { x: at.x - (ahead.y - at.y), y: at.y + (ahead.x - at.x) }
}

/** One outline from the shooter's portrait to the target's. More shots make it wider at its head. */
export function arrowPath({ shots }: Feud, most: number, from: Point, to: Point): string {
  const width = 4 + (13 * shots) / Math.max(most, 4)
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }
  const bend = beside(middle, to, 16 + BOW * Math.hypot(to.x - from.x, to.y - from.y))
  const tail = towards(from, bend, RING.medal / 2 - 6)
  const tip = towards(to, bend, RING.medal / 2 + 4)
  const neck = towards(tip, bend, 18 + 1.4 * width)
  const [atTail, atBend, atNeck] = [
    (side: number) => beside(tail, bend, side * 2),
    (side: number) => beside(bend, to, side * width * 0.6),
    (side: number) => beside(neck, tip, side * width),
  ]
  const barb = 1.3 + 9 / width
  const list = (...points: Point[]) => points.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(' ')
  const head = list(atNeck(barb), tip, atNeck(-barb), atNeck(-1))
  return `M${list(atTail(1))}Q${list(atBend(1), atNeck(1))}L${head}Q${list(atBend(-1), atTail(-1))}Z`
}
