import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { usePlayback } from '../../renderer/evening/replay/playback'
import { recordedGame } from './games'

const record = recordedGame({ players: 5, seed: 2, sets: ['base', 'dodge-city'] })

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

function paused() {
  const playback = usePlayback(record)
  playback.steer({ to: 0, paused: true })
  return playback
}

function timeToEnd(speed) {
  const { steer, position } = paused()
  const start = Date.now()
  steer({ paused: false, speed })
  vi.runAllTimers()
  expect(position.value).toBe(record.events.length)
  return Date.now() - start
}

test('A replay plays to its end, and four times as fast when asked', () => {
  expect(timeToEnd(1) / timeToEnd(4)).toBeCloseTo(4, 1)
})

test('At every turn, every hand and role is open', () => {
  const { steer, show, timeline, position } = paused()
  for (const turn of timeline.turns) {
    const { board, hands, roles } = show.value.scene
    expect([position.value, board.turn]).toEqual([turn.position, turn.seat])
    expect(hands.map(({ length }) => length)).toEqual(board.players.map(({ hand }) => hand))
    expect(roles).toEqual(record.events.at(-1).roles)
    steer({ turn: 1 })
  }
  expect(position.value).toBe(record.events.length)
})

test('Every quick press of step counts, stepping back undoes them, and a paused replay stays put', () => {
  const { steer, position } = paused()
  const places = [position.value]
  for (let press = 0; press < 5; press++) {
    steer({ step: 1 })
    places.push(position.value)
  }
  vi.runAllTimers()
  expect([new Set(places).size, position.value]).toEqual([6, places.at(-1)])
  for (let press = 0; press < 10; press++) steer({ step: -1 })
  expect(position.value).toBe(places[0])
})

test('Play at the end starts again', () => {
  const { steer, position, timeline, paused: isPaused } = paused()
  steer({ to: 1e9, paused: false })
  expect(isPaused.value).toBe(true)
  steer({ paused: false })
  expect(position.value).toBeLessThan(timeline.turns[1].position)
})
