// @vitest-environment happy-dom
import { eventsFor, viewFor } from '@shared/engine'
import { describe, expect, test } from 'vitest'
import { seenTips } from '../../renderer/player/preferences'
import { characterMeaning } from '../../renderer/ui/names'
import { gameAt, playStep } from '../../scripts/scenario'
import { openPhone } from './phone'

const ROLES = ['sheriff', 'outlaw', 'renegade', 'outlaw']
const CHARACTERS = ['willy-the-kid', 'vulture-sam', 'rose-doolan', 'herb-hunter']

/** The phone of seat 1, at a table of four whose abilities stay out of the way, but for what a test sets. */
async function phoneAfter(seats, steps: string[], { position = {}, tips = false, update = {} } = {}) {
  const game = gameAt({
    sets: ['base', 'dodge-city'],
    seats: ROLES.map((role, at) => ({ role, character: CHARACTERS[at], ...seats[at] })),
    ...position,
  })
  for (const step of steps) playStep(game, step)
  const phone = await openPhone({ tips })
  await phone.show(viewFor(game, 1), eventsFor(game.takeEvents(), 1), update)
  return {
    ...phone,
    says: (button: string) => phone.read(phone.button(button)),
    /** The bullets that a button shows. */
    life: (button: string) => phone.button(button).querySelector('.life-bullets')?.getAttribute('aria-label'),
    news: () => phone.read(phone.button('Open the log')),
  }
}

const SHOT = ['0 play bang at 1']
const HIT = [...SHOT, '1 pass']
const SHOOTER = { hand: ['bang'] }
const SLAB = { ...SHOOTER, character: 'slab-the-killer' }
const TWO_OUT = { 2: { dead: true }, 3: { dead: true } }
const EXPLOSION = { position: { turn: 1, phase: 'start', deck: ['missed/4S'] } }

describe('An answer says what it comes to', () => {
  test('One Missed! against Slab the Killer does not keep the life', async () => {
    const phone = await phoneAfter({ 0: SLAB, 1: { hand: ['missed'] } }, SHOT)
    expect(phone.says('Play Missed!')).toContain('Not enough: you need 2')
    expect(phone.life('Play Missed!')).toBe('3 of 4 life')
  })

  test.each([
    [{ hand: ['missed', 'missed'] }, 'Play Missed!', 'Then 1 more to go'],
    [{ hand: ['missed'], inPlay: ['barrel'] }, 'Use Barrel', 'If lucky, 1 more to go'],
  ])('The first of two dodges promises no life yet', async (target, button, outcome) => {
    const phone = await phoneAfter({ 0: SLAB, 1: target }, SHOT)
    expect(phone.says(button)).toContain(outcome)
    expect(phone.life(button)).toBeUndefined()
  })

  test.each([
    [{ character: 'tequila-joe', life: 2, hand: ['beer'] }, 'Play Beer', 'You stay in the game'],
    [{ character: 'tequila-joe', life: 1, hand: ['beer', 'beer'] }, 'Play Beer', 'Then 1 more life to go'],
    [{ life: 2, hand: ['beer'] }, 'Play Beer', 'Not enough: you need 2 life'],
    [{ character: 'sid-ketchum', life: 2, hand: Array(4).fill('bang') }, 'your ability', 'Then 1 more life to go'],
    [{ character: 'sid-ketchum', life: 2, hand: Array(3).fill('bang') }, 'your ability', 'Not enough'],
  ])('A rescue from Dynamite counts the life that it really gives: %j', async (player, button, outcome) => {
    const phone = await phoneAfter({ 1: { ...player, inPlay: ['dynamite'] } }, [], EXPLOSION)
    expect(phone.says(button)).toContain(outcome)
  })

  test('Healing under fire is not taken for a dodge', async () => {
    const sid = { character: 'sid-ketchum', life: 2, hand: ['bang', 'bang'] }
    const phone = await phoneAfter({ 0: SHOOTER, 1: sid }, SHOT)
    expect(phone.says('your ability')).toContain('Up to 3, but still to answer')
  })

  test.each([
    [{ life: 3 }, {}, '2 life left'],
    [{ life: 1 }, {}, 'You will be dying'],
    [{ life: 1 }, TWO_OUT, 'You will be out'],
    [{ life: 1, character: 'sid-ketchum' }, TWO_OUT, 'You will be dying'],
  ])('Taking the hit as %j, with %j', async (player, others, outcome) => {
    const phone = await phoneAfter({ 0: SHOOTER, 1: { ...player, hand: ['beer', 'duel'] }, ...others }, SHOT)
    expect(phone.says('Take the hit')).toContain(outcome)
  })

  test.each([['beer'], ['missed']])('Belle Star is named as the reason, with a %s in hand', async (held) => {
    const target = { hand: [held], inPlay: ['barrel', 'sombrero'] }
    const phone = await phoneAfter({ 0: { ...SHOOTER, character: 'belle-star' }, 1: target }, SHOT)
    expect(phone.read()).toMatch(/(Barrel and Sombrero|Sombrero and Barrel): no effect in Belle Star’s turn/)
  })

  test('A Beer that cannot rescue says why', async () => {
    const sid = { character: 'sid-ketchum', life: 1, hand: ['beer', 'duel'] }
    const phone = await phoneAfter({ 0: SHOOTER, 1: sid, ...TWO_OUT }, HIT)
    expect(phone.read()).toContain('Beer: no effect with two players left')
  })
})

test('Vera Custer sees every ability at once, and a tap borrows nothing yet', async () => {
  const phone = await phoneAfter({ 1: { character: 'vera-custer' } }, [], { position: { turn: 1, phase: 'start' } })
  for (const seat of [0, 2, 3]) expect(phone.read()).toContain(characterMeaning(CHARACTERS[seat]))
  await phone.tap(phone.button('Rose Doolan'))
  expect(phone.sent()).toEqual([])
})

test.each([
  [{ hand: Array(5).fill('bang') }, 'you keep only 4 cards'],
  [{ character: 'sean-mallory', hand: Array(11).fill('bang') }, 'you keep only 10 cards'],
  [{ character: 'sean-mallory', hand: Array(5).fill('bang') }, undefined],
])('The tip gives the player’s own hand limit, once they are over it', async (player, tip) => {
  seenTips.value = ['role', 'turn']
  const phone = await phoneAfter({ 1: player }, [], { position: { turn: 1 }, tips: true })
  expect(/you keep only \d+ cards/.exec(phone.read())?.[0]).toBe(tip)
})

describe('The news keeps', () => {
  const busyTurn = ['2 play barrel', '2 play mustang', '2 play stagecoach']
  const busy = { hand: ['barrel', 'mustang', 'stagecoach'] }

  test('life lost to Dynamite and a turn lost to Jail, while others play on', async () => {
    const position = { deck: ['missed/4S', 'missed/5S'] }
    const phone = await phoneAfter({ 1: { inPlay: ['dynamite', 'jail'] }, 2: busy }, ['0 end', ...busyTurn], {
      position,
    })
    expect(phone.news()).toContain('You lose 3 life to Dynamite')
    expect(phone.news()).toContain('Jail costs you the turn')
  })

  test('a lost turn only until the next begins', async () => {
    const position = { deck: ['missed/4S'] }
    const phone = await phoneAfter({ 1: { inPlay: ['jail'] } }, ['0 end', '2 end', '3 end', '0 end'], { position })
    expect(phone.read()).toContain('Your turn')
    expect(phone.news()).not.toContain('costs you the turn')
  })

  test('life lost only until the player moves', async () => {
    const phone = await phoneAfter({ 1: { hand: ['barrel'], inPlay: ['dynamite'] } }, ['1 play barrel'], EXPLOSION)
    expect(phone.news()).not.toContain('You lose')
  })

  test('a hit that the timer took, but not one that the player chose', async () => {
    const table = { 0: { hand: ['bang', ...busy.hand] }, 1: { hand: ['duel'] } }
    const steps = [...HIT, '0 play barrel', '0 play stagecoach']
    const phone = await phoneAfter(table, steps, { update: { timedOut: { since: 0, moves: [{ verb: 'pass' }] } } })
    expect(phone.news()).toMatch(/Time ran out before you answered.*Mei hits you for 1 life/)
    expect((await phoneAfter(table, steps)).news()).not.toContain('hits you')
  })

  test.each([
    [[{ verb: 'end' }], 'your last turn was ended'],
    [[{ verb: 'play', card: 'missed/2S' }], 'Missed! was played for you'],
    [[{ verb: 'pick', card: 'beer/6H' }], 'Beer was chosen for you'],
    [[{ verb: 'draw', pile: 'deck' }], 'a move was made for you'],
    [
      [{ verb: 'end' }, ...['beer/6H', 'duel/QD'].map((card) => ({ verb: 'discard', card }))],
      'Beer and Duel discarded',
    ],
  ])('what the timer did: %j', async (moves, told) => {
    const phone = await phoneAfter({}, [], { update: { timedOut: { since: 0, moves } } })
    expect(phone.news()).toContain(`Time ran out: ${told}`)
  })
})
