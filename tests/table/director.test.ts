import { eventsFor } from '@shared/engine'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { nextTick, watch } from 'vue'
import { useDirector } from '../../renderer/table/staging/director'
import { BEHIND_MS, STALE_MS } from '../../renderer/table/staging/pace'
import { GAMES } from './games'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

const START = { type: 'start', seats: 4, deck: 80, mode: 'classic', sets: ['base'] }
const DRAW_MS = 500
const draw = (seat) => ({ type: 'cards', why: 'draw', from: { zone: 'deck' }, to: { zone: 'hand', seat }, count: 1 })
const draws = (count) => Array.from({ length: count }, (_, index) => draw(index % 4))

/** A director at an empty table, and a record of when each event came on stage. */
function rehearse(live) {
  const sounds = []
  const beats = []
  const director = useDirector({ live, onSound: (name) => sounds.push(name) })
  director.cut([START])
  const began = performance.now()
  const record = (event) =>
    event && beats.push({ event, at: performance.now() - began, ms: director.show.value.beat.ms })
  watch(() => director.show.value.beat?.event, record, { flush: 'sync' })
  return { ...director, beats, sounds }
}

test('An event goes on stage at once, and the next ones follow in order with their sounds', () => {
  const { play, show, beats, sounds } = rehearse(true)
  const events = draws(3)
  play(events)
  expect(show.value).toMatchObject({ beat: { event: events[0] }, effects: [{ effect: { kind: 'flight' } }] })
  vi.runAllTimers()
  expect(beats).toEqual(events.map((event, index) => ({ event, at: index * DRAW_MS, ms: DRAW_MS })))
  expect(sounds).toEqual(['card', 'card', 'card'])
  expect(show.value).toMatchObject({ beat: undefined, effects: [], scene: { board: { deck: 77 } } })
})

test('Over two seconds behind, the staging hurries, leaves nothing out, and then takes its time again', () => {
  const { play, show, beats } = rehearse(true)
  const events = draws(20)
  play(events)
  vi.advanceTimersByTime(4000)
  expect(beats.map(({ event }) => event)).toEqual(events)
  expect(beats.filter(({ at, ms }) => at > BEHIND_MS !== ms < DRAW_MS)).toEqual([])
  expect(show.value.beat).toBeUndefined()
  play(draws(1))
  expect(show.value.beat.ms).toBe(DRAW_MS)
})

test('Hurrying leaves time to see a role turn over', () => {
  const { play, beats } = rehearse(true)
  play([...draws(8), { type: 'eliminated', seat: 1, role: 'outlaw' }])
  vi.runAllTimers()
  expect(beats.at(-1).ms).toBeGreaterThanOrEqual(2000)
})

test('However fast a real game is played, no event is staged stale and the table ends as the host’s', () => {
  for (const { moves } of GAMES.slice(0, 6)) {
    const { play, show, beats } = rehearse(true)
    const arrivals = new Map()
    moves.forEach(({ records }, index) => {
      const events = eventsFor(records, undefined)
      for (const event of events) arrivals.set(event, index * 100)
      play(events)
      vi.advanceTimersByTime(100)
    })
    vi.runAllTimers()
    expect(Math.max(...beats.map(({ event, at }) => at - arrivals.get(event)))).toBeLessThanOrEqual(STALE_MS)
    expect(show.value.scene.board.players).toEqual(moves.at(-1).view.players)
  }
})

test('A whole game that arrives at once, as after a long outage, is shown within seconds', () => {
  const { play, show } = rehearse(true)
  play(GAMES[4].events)
  vi.advanceTimersByTime(STALE_MS + 2500)
  expect(show.value.scene.board.winners).toEqual(GAMES[4].game.state.winners)
})

test('A replay never hurries, and can be sped up, paused, stepped and cut', async () => {
  const { play, cut, step, speed, paused, show, beats } = rehearse(false)
  speed.value = 2
  play(draws(30))
  vi.advanceTimersByTime(4900)
  expect(new Set(beats.map(({ ms }) => ms))).toEqual(new Set([DRAW_MS / 2]))

  paused.value = true
  await nextTick()
  vi.runAllTimers()
  expect(beats).toHaveLength(20)
  step()
  vi.runAllTimers()
  expect(beats).toHaveLength(21)

  paused.value = false
  await nextTick()
  expect(beats).toHaveLength(22)
  cut([START, draw(0)])
  vi.runAllTimers()
  expect(show.value).toMatchObject({ position: 2, effects: [], scene: { board: { deck: 79 } } })
})
