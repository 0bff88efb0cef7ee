import { SET_IDS } from '@shared/sets/facts'
import { expect, test } from 'vitest'
import { fakeClock, fourSeats, lives, open } from './support'

const at = (extra, ...seats) => ({ ...fourSeats(...seats), sets: ['base'], ...extra })

async function afterSilence(position, steps, settings, ms) {
  const pass = fakeClock()
  const table = await open({ position, steps, settings, pace: 'human' })
  const own = await table.connect({ seat: 0 })
  await pass(ms, own)
  return own.view
}

test.each(['new-identity', 'hard-liquor', 'blood-brothers', 'ranch'])(
  'The offer of %s is declined when the turn’s time is up',
  async (event) => {
    const position = at({ sets: SET_IDS.slice(0, 4), event, phase: 'start' }, { life: 4, hand: ['beer'] }, { life: 1 })
    const view = await afterSilence(position, [], { turnSeconds: 10 }, 10_300)
    expect([view.turn, lives(view).slice(0, 2), view.me.hand.length, view.discard.count]).toEqual([1, [4, 1], 3, 0])
  },
)

test('The duty to play a card ends with the turn’s time', async () => {
  const extra = { sets: ['base', 'fistful'], event: 'law-of-the-west', phase: 'start', deck: ['beer', 'gatling'] }
  const view = await afterSilence(at(extra), [], { turnSeconds: 10 }, 10_000)
  expect([view.turn, view.me.hand.length]).toEqual([1, 2])
})

test('A demand is met with the least valuable cards, and not with life', async () => {
  const position = at(
    { sets: ['base', 'valley-of-shadows'] },
    { hand: ['bandidos'] },
    { hand: ['beer', 'jail', 'scope'] },
  )
  const view = await afterSilence(position, ['0 play bandidos'], { answerSeconds: 5 }, 5000)
  expect([lives(view)[1], view.players[1].hand, view.discard.top]).toEqual([4, 1, expect.not.stringMatching(/beer/)])
})
