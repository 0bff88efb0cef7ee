import type { Seat } from '@shared/engine/public'

export interface Size {
  width: number
  height: number
}

/** The box of one seat, in pixels, with the cards in play that hang under its ticket. */
export interface Chair extends Size {
  x: number
  y: number
  /** The portrait is on the right, so that it is nearest the middle. */
  flipped: boolean
}

const range = (length: number) => Array.from({ length }, (_, index) => index)
const clamp = (least: number, value: number, most: number) => Math.max(least, Math.min(value, most))

/** Everyone but the viewer, clockwise from the viewer's left. */
export function seatsAround(seats: number, viewer?: Seat, order = range(seats)): Seat[] {
  if (viewer === undefined) return order
  const at = order.indexOf(viewer)
  return [...order.slice(at + 1), ...order.slice(0, at)]
}

export const chairStyle = ({ x, y, width, height }: Chair) => ({
  width: `${width}px`,
  height: `${height}px`,
  transform: `translate(${x}px, ${y}px)`,
})

const GAP = 6
const NARROWEST_TICKET = 132
const LANE = { least: 76, wanted: 114, closed: 14 }
const TALLEST_ROW = 116

interface Lane {
  /** The lane closes while the player aims, which leaves each seat the room to say why it cannot be chosen. */
  isOpen: boolean
  mostRows: number
}

/** A phone's seats, clockwise: up the left of a lane and down its right. Those that find no row stand further in. */
export function laneRing(count: number, { width, height }: Size, { isOpen, mostRows }: Lane): Chair[] {
  const onLeft = Math.ceil(count / 2)
  const columns = onLeft > mostRows ? 2 : 1
  const spare = width - 2 * (columns * (NARROWEST_TICKET + GAP) - GAP)
  const lane = isOpen ? clamp(LANE.least, spare, Math.max(LANE.wanted, width * 0.28)) : LANE.closed
  const ticket = Math.min(((width - lane) / 2 + GAP) / columns - GAP, 240)
  const row = Math.min(height / Math.min(onLeft, mostRows), Math.max(TALLEST_ROW, ticket * 0.6))

  function side(seats: number, flipped: boolean): Chair[] {
    const rows = Math.min(seats, mostRows)
    const outer = range(rows).map((step) => ({ column: 0, row: rows - 1 - step }))
    const places = [
      ...(seats > rows + 1 ? [{ column: 1, row: rows - 1 }] : []),
      ...outer,
      ...(seats > rows ? [{ column: 1, row: 0 }] : []),
    ]
    const space = (height - rows * row) / (rows + 1)
    return places.map((place) => {
      const fromEdge = place.column * (ticket + GAP)
      const x = flipped ? fromEdge : width - fromEdge - ticket
      return { x, y: space + place.row * (row + space), width: ticket, height: row, flipped }
    })
  }
  return [...side(onLeft, true), ...side(count - onLeft, false).reverse()]
}

/** A laptop's seat, in em. */
export const ROUND_SEAT = { width: 19, height: 9.4, portrait: 6.8 }

/** By the number of seats, how many sit along the far side. */
const FAR_SEATS = [0, 1, 2, 1, 2, 1, 2, 3, 2]

/** A laptop's seats, clockwise round an oval whose near side is the viewer's. */
export function roundRing(count: number, room: Size, em: number): Chair[] {
  const [width, height] = [ROUND_SEAT.width * em, ROUND_SEAT.height * em]
  const far = FAR_SEATS[count] ?? 2
  const aside = (count - far) / 2
  const lowest = room.height - height
  // Beside a lone seat at the head there is room to sit higher, and further in.
  const heights = [[], [0.6], far > 1 ? [1, 0.5] : [0.95, 0.3], [1, 0.5, 0]][aside] ?? []
  const left = heights.map((share) => ({ x: share === 0.3 ? 3 * em : 0, y: lowest * share, flipped: true }))
  const spacing = width + (count === 2 ? 12 : 1) * em
  const head = range(far).map((index) => {
    const offset = index - (far - 1) / 2
    return { x: (room.width - width) / 2 + offset * spacing, y: 0, flipped: offset < 0 }
  })
  const right = left.map(({ x, y }) => ({ x: room.width - width - x, y, flipped: false })).reverse()
  return [...left, ...head, ...right].map((place) => ({ ...place, width, height }))
}
