import type { Board, Seat } from '@shared/engine/public'
import type { Anchor } from '../staging/effects'

// All measures are pixels of a stage that is 1920 wide, and scaled to fit the screen.
export const STAGE = { width: 1920, height: 1080, tallest: 1440 }
const SEAT = { width: 456, portrait: 184 }

export interface Point {
  x: number
  y: number
}

export interface SeatSpot extends Point {
  /** The portrait is on the right, so that it is nearest the table. */
  flipped: boolean
  portrait: Point
  /** Just off the portrait, towards the table: where shots leave and arrive. */
  front: Point
  life: Point
  hand: Point
  play: Point
}

export interface Layout {
  height: number
  centre: Point
  deck: Point
  discard: Point
  timer: Point
  /** By seat. */
  seats: SeatSpot[]
  /** The width that is free in each bottom corner. */
  bottomCorner: number
}

type Chair = [side: 'top' | 'bottom' | 'left' | 'right', along: number]

const [TOP, BOTTOM, MARGIN] = [158, 852, 28]
const MIDDLE = (STAGE.width - SEAT.width) / 2

const around = (sides: number[], top: number[]): Chair[] => [
  ['bottom', MIDDLE],
  ...sides.map((y): Chair => ['left', y]),
  ...top.map((x): Chair => ['top', MIDDLE + x]),
  ...sides.map((y): Chair => ['right', y]).reverse(),
]

/** Clockwise from the bottom, by number of players. */
const CHAIRS: Record<number, Chair[]> = {
  2: around([], [0]),
  3: around([340], []),
  4: around([490], [0]),
  5: around([520], [-250, 250]),
  6: around([630, 340], [0]),
  7: around([640, 360], [-250, 250]),
  8: around([672, 408], [-490, 0, 490]),
}

/** Two a side, which leaves the top corners free for a set's rules. */
const SQUARE_OF_EIGHT: Chair[] = [
  ['bottom', MIDDLE - 250],
  ...around([640, 360], [-250, 250]).slice(1),
  ['bottom', MIDDLE + 250],
]

function seatSpot([side, along]: Chair, stretch: (y: number) => number): SeatSpot {
  const x = { top: along, bottom: along, left: MARGIN, right: STAGE.width - MARGIN - SEAT.width }[side]
  const y = stretch({ top: TOP, bottom: BOTTOM, left: along, right: along }[side])
  const flipped = side === 'left'
  const radius = SEAT.portrait / 2
  const portrait = { x: x + (flipped ? SEAT.width - radius : radius), y: y + radius - 3 }
  const [dx = 0, dy = 0] = { top: [0, 122], bottom: [-50, -100], left: [118, 0], right: [-118, 0] }[side]
  const text = x + (flipped ? 20 : 200)
  return {
    x,
    y,
    flipped,
    portrait,
    front: { x: portrait.x + dx, y: portrait.y + dy },
    life: { x: text, y: y + 128 },
    hand: { x: text + 205, y: y + 128 },
    play: { x: text + 115, y: y + 186 },
  }
}

export function layoutFor({ players, order, zones }: Board, height: number): Layout {
  const seats = players.length
  const isSquare = seats === 8 && zones !== undefined
  const stretch = (y: number) => y + ((y - TOP) / (BOTTOM - TOP)) * (height - STAGE.height)
  const spots = (isSquare ? SQUARE_OF_EIGHT : (CHAIRS[seats] ?? [])).map((chair) => seatSpot(chair, stretch))
  const centre = { x: STAGE.width / 2, y: stretch(seats === 3 ? 520 : 560) }
  return {
    height,
    centre,
    deck: { x: 578, y: centre.y + 130 },
    discard: { x: STAGE.width - 578, y: centre.y + 130 },
    timer: { x: 578, y: centre.y - 30 },
    seats: players.flatMap((_, seat) => spots[order?.indexOf(seat) ?? seat] ?? []),
    bottomCorner: isSquare ? 400 : 640,
  }
}

/** Without a seat it is the middle, where an attack from nobody starts. */
export const spotOf = (
  layout: Layout,
  seat: Seat | undefined,
  part: 'portrait' | 'front' | 'life' | 'hand' | 'play',
): Point => layout.seats[seat ?? -1]?.[part] ?? layout.centre

/** Where a card lies, and how wide it is there. */
export interface CardSpot extends Point {
  width: number
}

export const CARD_WIDTH = { seat: 44, pile: 104, middle: 240 }

/** One row of up to four cards, or two. */
export function offerSpot({ centre }: Layout, index: number, of: number): CardSpot {
  const rows = of > 4 ? 2 : 1
  const columns = Math.ceil(of / rows)
  const width = of > 3 ? 140 : of > 2 ? 184 : 230
  const row = Math.floor(index / columns)
  const inRow = Math.min(columns, of - row * columns)
  return {
    x: centre.x + ((index % columns) - (inRow - 1) / 2) * (width + 12),
    y: centre.y + 40 + (row - (rows - 1) / 2) * (width * 1.4 + 12),
    width,
  }
}

export function cardSpot(layout: Layout, anchor: Anchor): CardSpot {
  if ('seat' in anchor) return { ...spotOf(layout, anchor.seat, anchor.zone), width: CARD_WIDTH.seat }
  if (anchor.zone === 'table') return { ...layout.centre, width: CARD_WIDTH.middle }
  if (anchor.zone !== 'offer') return { ...layout[anchor.zone], width: CARD_WIDTH.pile }
  if (anchor.slot) return offerSpot(layout, anchor.slot.index, anchor.slot.of)
  return { ...layout.centre, width: CARD_WIDTH.middle }
}
