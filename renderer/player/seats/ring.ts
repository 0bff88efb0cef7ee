import type { Seat } from '@shared/engine/public'

/** Counted from 0. A half column centres a seat between two others. */
export interface Spot {
  row: number
  column: number
}

export interface Ring {
  rows: number
  columns: number
  /** Clockwise, from the viewer's left hand round to their right. */
  spots: Spot[]
}

const range = (length: number) => Array.from({ length }, (_, index) => index)

/** Everyone but the viewer, clockwise from the viewer's left. */
export function seatsAround(seats: number, viewer?: Seat, order = range(seats)): Seat[] {
  if (viewer === undefined) return order
  const at = order.indexOf(viewer)
  return [...order.slice(at + 1), ...order.slice(0, at)]
}

/** Up the left column and down the right, with an odd seat at the head. */
export function tallRing(count: number): Ring {
  // Two seats have room to be larger, one above the other.
  if (count === 2)
    return {
      rows: 2,
      columns: 1.5,
      spots: [
        { row: 1, column: 0 },
        { row: 0, column: 0.5 },
      ],
    }
  const rows = Math.ceil(count / 2)
  const side = range(Math.floor(count / 2)).map((step) => rows - 1 - step)
  const spots = [
    ...side.map((row) => ({ row, column: 0 })),
    ...(count % 2 ? [{ row: 0, column: 0.5 }] : []),
    ...side.reverse().map((row) => ({ row, column: 1 })),
  ]
  return { rows, columns: 2, spots }
}

/** Along the far side of the table, with the viewer's neighbours on the near side. */
export function wideRing(count: number): Ring {
  if (count <= 3) return { rows: 1, columns: count, spots: range(count).map((column) => ({ row: 0, column })) }
  const far = Math.min(4, count - 2)
  const columns = Math.max(3, far)
  const left = Math.ceil((count - far) / 2)
  const spots = [
    ...range(left).map((step) => ({ row: 1, column: left - 1 - step })),
    ...range(far).map((step) => ({ row: 0, column: (columns - far) / 2 + step })),
    ...range(count - far - left).map((step) => ({ row: 1, column: columns - 1 - step })),
  ]
  return { rows: 2, columns, spots }
}
