import { eventsFor, viewFor } from '@shared/engine'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { speak } from '../../renderer/i18n'
import { verdictOf } from '../../renderer/story/verdict'
import { headlineFor } from '../../renderer/table/stage/headline-for'
import { useDirector } from '../../renderer/table/staging/director'
import { gameAt, playStep } from '../../scripts/scenario'

await speak('en')
beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

const nameOf = (seat) => ['Ada', 'Bo', 'Cy', 'Dot'][seat]

/** The headlines that the TV shows for a step, in order. */
function headlinesOf(step, [first, second], deck = []) {
  const seats = [{ role: 'sheriff', ...first }, { role: 'outlaw', ...second }, { role: 'outlaw' }, { role: 'renegade' }]
  const game = gameAt({ seats, deck })
  const { show, cut, play } = useDirector({ live: true })
  cut(eventsFor(game.takeEvents(), undefined))
  playStep(game, step)
  play(eventsFor(game.takeEvents(), undefined))
  const seen = new Set()
  for (let tick = 0; tick < 200; tick++) {
    const { what, call } = headlineFor(show.value, viewFor(game, undefined), { nameOf })
    seen.add([what, call].filter(Boolean).join(' – '))
    vi.advanceTimersByTime(50)
  }
  return [...seen]
}

test('Whoever must answer is called from the first frame, under one steady headline', () => {
  expect(headlinesOf('0 play bang at 1', [{ hand: ['bang'] }, { hand: ['missed'] }])).toEqual([
    'Ada shoots Bo – Bo must dodge',
  ])
})

test('The headline does not give away a Dynamite before its card is turned', () => {
  expect(headlinesOf('0 end', [{}, { life: 3, hand: ['beer'], inPlay: ['dynamite'] }], ['missed/3S'])).toEqual([
    'Bo’s turn',
    'Bo flips a card for Dynamite…',
    'Bo flips 3 of spades for Dynamite: no luck – 1 life needed to stay in',
    'Bo loses 3 life to Dynamite – 1 life needed to stay in',
    'Bo is dying – 1 life needed to stay in',
  ])
})

test('The verdict names the winning side, or the one who won alone', () => {
  const players = ['sheriff', 'outlaw', 'outlaw', 'renegade'].map((role) => ({ role }))
  expect([[0], [1, 2], [3]].map((winners) => verdictOf({ players, winners }, nameOf))).toEqual([
    'The law wins!',
    'The Outlaws win!',
    'Dot the Renegade wins!',
  ])
})
