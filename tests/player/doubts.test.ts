import { eventsFor, viewFor } from '@shared/engine'
import { expect, test } from 'vitest'
import { doubtAbout } from '../../renderer/player/doubts'
import { gameAt, playStep } from '../../scripts/scenario'

const ROLES = ['sheriff', 'outlaw', 'outlaw', 'renegade']
const CHARACTERS = ['willy-the-kid', 'vulture-sam', 'rose-doolan', 'bart-cassidy']

/** What the screen of `seat` asks before it ends the turn or passes. */
function doubtOf(seat: number, seats: object[], steps: string[] = []) {
  const game = gameAt({
    sets: ['base', 'dodge-city'],
    seats: ROLES.map((role, at) => ({ role, character: CHARACTERS[at], ...seats[at] })),
  })
  for (const step of steps) playStep(game, step)
  const view = viewFor(game, seat)
  const { actions } = view.me.upcoming ?? view.me.prompt
  const action = actions.find(({ verb }) => verb === 'end' || verb === 'pass')
  return doubtAbout(action, { view, log: eventsFor(game.records, seat) })
}

test.each([
  ['a card could be played', { hand: ['bang'] }, [], 'idle-turn'],
  ['an ability could be used', { character: 'chuck-wengam' }, [], 'idle-turn'],
  ['a card was played', { hand: ['barrel', 'bang'] }, ['0 play barrel'], undefined],
  ['an ability was used', { character: 'chuck-wengam' }, ['0 use ability'], undefined],
  ['nothing can be played', { hand: ['missed'] }, [], undefined],
  ['the only play is a mistake', { hand: ['beer'] }, [], undefined],
  [
    'the last play was a turn ago',
    { hand: ['barrel', 'bang'] },
    ['0 play barrel', '0 end', '1 end', '2 end', '3 end'],
    'idle-turn',
  ],
])('Ending a turn in which %s', (_title, sheriff, steps, doubt) => {
  expect(doubtOf(0, [sheriff], steps)).toBe(doubt)
})

test.each([
  ['on the last life, with a dodge', {}, { life: 1, hand: ['missed'] }, 'last-life'],
  ['with life to spare', {}, { life: 2, hand: ['missed'] }, undefined],
  ['with no dodge', {}, { life: 1, hand: ['beer'] }, undefined],
  ['with too few dodges', { character: 'slab-the-killer' }, { life: 1, hand: ['missed'] }, undefined],
])('Taking a hit %s', (_title, shooter, target, doubt) => {
  expect(doubtOf(1, [{ hand: ['bang'], ...shooter }, target], ['0 play bang at 1'])).toBe(doubt)
})

test.each([
  [['beer'], 'give-up'],
  [['bang'], undefined],
])('Giving up with %s in hand', (hand, doubt) => {
  expect(doubtOf(1, [{ hand: ['bang'] }, { life: 1, hand }], ['0 play bang at 1', '1 pass'])).toBe(doubt)
})

test('Choosing early to take a last hit asks as well', () => {
  const seats = [{ hand: ['gatling'] }, { hand: ['beer'] }, { life: 1, hand: ['missed'] }]
  expect(doubtOf(2, seats, ['0 play gatling'])).toBe('last-life')
})
