import { eventsFor, viewFor } from '@shared/engine'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { speak } from '../../renderer/i18n'
import { questionText } from '../../renderer/story'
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
    'Ada shoots Bo – Bo may dodge',
  ])
})

test('A headline never names one player twice in a row', () => {
  const turn = (step, card) => headlinesOf(step, [{ life: 1, hand: [card, 'bang', 'panic'] }, {}])
  expect(turn('0 play beer', 'beer')).toEqual(['Ada plays Beer', 'Ada regains 1 life'])
  expect(turn('0 play general-store', 'general-store')).toEqual(['General Store – Ada picks a card'])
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

test('An ability’s shot has its own headline, and clears the card that was played before it', () => {
  const doc = { role: 'sheriff', character: 'doc-holyday', hand: ['stagecoach', 'beer', 'panic'] }
  const others = [{ role: 'outlaw', hand: ['missed'] }, { role: 'outlaw' }, { role: 'renegade' }]
  const game = gameAt({ seats: [doc, ...others], sets: ['base', 'dodge-city'] })
  const { show, cut, play } = useDirector({ live: true })
  playStep(game, '0 play stagecoach')
  cut(eventsFor(game.takeEvents(), undefined))
  expect(show.value.scene.played).toHaveLength(1)
  const pay = game.state.players[0].hand.slice(0, 2)
  game.apply(0, viewFor(game, 0).me.prompt.id, { verb: 'ability', character: 'doc-holyday', pay, target: 1 })
  play(eventsFor(game.takeEvents(), undefined))
  for (let tick = 0; tick < 60; tick++, vi.advanceTimersByTime(50)) {
    expect(show.value.scene.played).toEqual([])
    expect(headlineFor(show.value, viewFor(game, undefined), { nameOf }).what).toBe('Ada shoots Bo')
  }
})

test('A Duel keeps its challenger, whoever must answer', () => {
  const duellists = [
    { role: 'sheriff', hand: ['duel', 'bang', 'beer'] },
    { role: 'outlaw', hand: ['bang', 'beer'] },
  ]
  const game = gameAt({ seats: [...duellists, { role: 'outlaw' }, { role: 'renegade' }] })
  const told = ['0 play duel at 1', '1 play bang', '0 play bang'].map((step) => {
    playStep(game, step)
    return questionText(viewFor(game, undefined), { nameOf })
  })
  expect(told).toEqual(['Bo', 'Ada', 'Bo'].map((name) => `Ada duels Bo. ${name} needs a BANG!`))
})

test('The verdict names the winning side, or the one who won alone', () => {
  const players = ['sheriff', 'outlaw', 'outlaw', 'renegade'].map((role) => ({ role }))
  expect([[0], [1, 2], [3]].map((winners) => verdictOf({ players, winners }, nameOf))).toEqual([
    'The law wins!',
    'The Outlaws win!',
    'Dot the Renegade wins!',
  ])
  expect(verdictOf({ players, winners: [0] }, nameOf, 'last-alive')).toBe('Ada the Sheriff wins!')
})
