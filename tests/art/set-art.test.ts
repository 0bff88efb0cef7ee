import { expect, test, vi } from 'vitest'
import { inksOf } from '../../renderer/art/card-art'
import { dot, plain, silhouette } from '../../renderer/art/kit'
import { counterArt } from '../../renderer/art/set-art'
import { laterArt } from '../../renderer/load-sets'

vi.mock('@shared/sets/facts', async (original) => ({
  ...(await original()),
  cardFacts: (kind) => ({ set: 'fair', colour: kind === 'spade' ? 'black' : 'event', purpose: 'gear' }),
}))

const PINK = { frame: '#a12f72', ground: '#f0a3c0', bulbs: true } as const
const TICKET = dot(50, 50, 30, 'red')
const figure = plain(silhouette([]))
laterArt.set('fair', { cards: { parade: { ...figure, inks: PINK }, rain: figure }, counters: { ticket: TICKET } })

test("An event is printed in its deck's inks, or else in the usual ones, and a shop card by its purpose", () => {
  expect(inksOf('parade')).toEqual(PINK)
  expect(inksOf('rain')).toEqual({ frame: 'var(--event)', ground: 'var(--art-event)' })
  expect(inksOf('spade')).toEqual({ frame: 'var(--black)', ground: 'var(--art-gear)' })
})

test("A counter has its set's drawing, and an unknown one is a coin", () => {
  expect(counterArt('ticket')).toBe(TICKET)
  expect(counterArt('from-the-future')).toEqual(dot(50, 50, 40, 'gold', 8))
})
