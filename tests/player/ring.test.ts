import { expect, test } from 'vitest'
import { laneRing, roundRing, seatsAround } from '../../renderer/player/seats/ring'

test('The others are listed clockwise from the viewer’s left, and a watcher sees everyone', () => {
  expect(seatsAround(5, 3)).toEqual([4, 0, 1, 2])
  expect(seatsAround(4, 3, [0, 3, 1, 2])).toEqual([1, 2, 0])
  expect(seatsAround(3)).toEqual([0, 1, 2])
})

const UPRIGHT = { width: 308, height: 250 }
const SIDEWAYS = { width: 556, height: 160 }
const LAPTOP = { width: 1248, height: 458 }

test.each([1, 2, 3, 4, 5, 6, 7, 8])('%i seats run clockwise round every table, and none covers another', (count) => {
  for (const [room, chairs] of [
    [UPRIGHT, laneRing(count, UPRIGHT, { isOpen: true, mostRows: 4 })],
    [UPRIGHT, laneRing(count, UPRIGHT, { isOpen: false, mostRows: 4 })],
    [SIDEWAYS, laneRing(count, SIDEWAYS, { isOpen: true, mostRows: 2 })],
    [LAPTOP, roundRing(count, LAPTOP, 16)],
  ] as const) {
    expect(chairs).toHaveLength(count)
    // Seen from just below the middle of the table, the viewer is straight down.
    const angles = chairs.map(({ x, y, width, height }) =>
      Math.atan2(x + (width - room.width) / 2, room.height * 0.55 - y - height / 2),
    )
    expect(angles).toEqual([...angles].sort((a, b) => a - b))
    for (const chair of chairs) {
      const touches = ({ x, y }) => Math.abs(x - chair.x) < chair.width - 1 && Math.abs(y - chair.y) < chair.height - 1
      expect(chairs.filter(touches)).toEqual([chair])
      const margins = [chair.x, chair.y, room.width - chair.x - chair.width, room.height - chair.y - chair.height]
      expect(Math.min(...margins)).toBeGreaterThan(-0.01)
    }
  }
})
