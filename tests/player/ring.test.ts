import { expect, test } from 'vitest'
import { seatsAround, tallRing, wideRing } from '../../renderer/player/seats/ring'

test('The others are listed clockwise from the viewer’s left, and a watcher sees everyone', () => {
  expect(seatsAround(5, 3)).toEqual([4, 0, 1, 2])
  expect(seatsAround(4, 3, [0, 3, 1, 2])).toEqual([1, 2, 0])
  expect(seatsAround(3)).toEqual([0, 1, 2])
})

test.each([2, 3, 4, 5, 6, 7, 8])('%i seats run clockwise round either ring, and none covers another', (count) => {
  for (const { rows, columns, spots } of [tallRing(count), wideRing(count)]) {
    expect(spots).toHaveLength(count)
    // Seen from the middle of the ring, the viewer is straight down.
    const angles = spots.map(({ row, column }) => Math.atan2(column - (columns - 1) / 2, (rows - 0.9) / 2 - row))
    expect(angles).toEqual([...angles].sort((a, b) => a - b))
    for (const spot of spots) {
      expect(spots.filter(({ row, column }) => row === spot.row && Math.abs(column - spot.column) < 1)).toHaveLength(1)
      expect(spot.row < rows && spot.column <= columns - 1).toBe(true)
    }
  }
})
