import { expect, test, vi } from 'vitest'
import { Match, matchData } from '../../electron/host/room/match'
import { STOPPED_MS, WINDOW_MS } from '../../electron/host/room/windows'
import { gameAt } from '../../scripts/scenario'
import { NAMES } from '../support/host'
import { fakeClock, fourSeats, lives, open } from './support'

const SETS = ['base', 'valley-of-shadows']
const SAVE = { verb: 'play', card: 'saved/5H', target: 1 } as const
const PASS = { verb: 'pass' } as const
const seated = (...seats) => ({ ...fourSeats(...seats), sets: SETS })
const HIT = seated({ hand: ['bang', 'duel'] }, {}, { hand: ['saved'] }, { hand: ['beer'] })

/** Seat 1 has just been hit, and seat 2 could save them. */
async function hit(options = {}) {
  const pass = fakeClock()
  const table = await open({ position: HIT, pace: 'human', ...options })
  const [tv, holder, other] = await Promise.all([undefined, 2, 3].map((seat) => table.connect({ seat })))
  table.play('0 play bang at 1')
  const wait = (ms) => pass(ms, tv, holder, other)
  await wait(1)
  return { table, tv, holder, other, wait, pass }
}
const stopClock = (client) =>
  client.send({ type: 'stop-clock', game: client.game.id, prompt: client.view.me.prompt.id })

test('A window closes by itself, and no sooner if everyone passes', async () => {
  const { table, tv, holder, other, wait } = await hit({ settings: { answerSeconds: 1 } })
  expect([tv.view.waiting.toSorted(), tv.game.window, tv.game.timer]).toEqual([
    [0, 2, 3],
    { remainingMs: WINDOW_MS, totalMs: WINDOW_MS },
    undefined,
  ])
  for (const client of [holder, other, await table.connect({ seat: 0 })]) await client.move(PASS)
  await wait(WINDOW_MS - 2)
  expect(lives(tv.view)[1]).toBe(4)
  await wait(1)
  expect([lives(tv.view)[1], tv.game.window]).toEqual([3, undefined])
})

test('A holder stops the clock, and has time to play the card', async () => {
  const { tv, holder, wait } = await hit()
  await stopClock(holder)
  await wait(STOPPED_MS - 1)
  expect([tv.game.window.stopped, tv.game.window.own, holder.game.window.own]).toEqual([true, undefined, 'thinking'])
  expect(await holder.move(SAVE)).toBeUndefined()
  await wait(WINDOW_MS)
  expect([lives(tv.view)[1], tv.view.turn, tv.view.question.kind]).toEqual([4, 0, 'play'])
})

test('A stopped clock stalls nothing: it runs on after a pass or a long silence, and stops once for each player', async () => {
  const { tv, holder, other, wait } = await hit()
  await stopClock(holder)
  await holder.move(PASS)
  expect([holder.game.window, await stopClock(holder)]).toEqual([
    { remainingMs: WINDOW_MS, totalMs: WINDOW_MS, own: 'done' },
    'not-now',
  ])
  await stopClock(other)
  await wait(STOPPED_MS)
  expect(lives(tv.view)[1]).toBe(3)
})

test('A pass that comes too late does not answer the next question, and an early answer outlasts a window', async () => {
  const position = seated({ hand: ['gatling'] }, {}, { hand: ['missed/2S'] }, { hand: ['missed/3S'] })
  const pass = fakeClock()
  const table = await open({ position, pace: 'human' })
  table.play('0 play gatling')
  const [second, third] = await Promise.all([2, 3].map((seat) => table.connect({ seat })))
  const game = second.game.id
  const move = { verb: 'play', card: 'missed/3S' } as const
  expect(await third.send({ type: 'hold', game, prompt: third.view.me.upcoming.id, move })).toBeUndefined()
  const prompt = second.view.me.prompt.id
  await pass(WINDOW_MS, second)
  expect(await second.send({ type: 'move', game, prompt, move: PASS })).toBe('stale-prompt')
  await second.move({ verb: 'play', card: 'missed/2S' })
  expect([lives(second.view), second.view.question.kind]).toEqual([[5, 3, 4, 4], 'play'])
})

test('A window stands still in a pause, and is whole again after it', async () => {
  const { table, tv, holder, wait } = await hit()
  await wait(1000)
  table.host.command({ type: 'pause', on: true })
  await wait(60_000)
  expect(await stopClock(holder)).toBe('paused')
  table.host.command({ type: 'pause', on: false })
  await wait(WINDOW_MS - 1)
  expect(lives(tv.view)[1]).toBe(4)
  await wait(1)
  expect(lives(tv.view)[1]).toBe(3)
})

test('After a restart a window waits for the phones to come back', async () => {
  const { table, pass } = await hit()
  await table.restart()
  await pass(60_000)
  const holder = await table.connect({ seat: 2 })
  await pass(STOPPED_MS - 1, holder)
  expect(await holder.move(SAVE)).toBeUndefined()
  expect(lives(holder.view)[1]).toBe(4)
})

test.each([
  ['Saved!', '0 play bang at 1', [[[], ['saved'], ['beer']], [[], ['beer'], ['saved']], [[], ['beer'], ['jail']]]], // prettier-ignore
  ['Escape', '0 play panic at 1 take barrel', [[['escape'], [], []], [['beer'], [], []]]], // prettier-ignore
])('What others are sent, and when, does not depend on who holds %s', async (_, step, deals) => {
  const pass = fakeClock()
  const table = await open({ names: NAMES.slice(0, 4), pace: 'human' })
  const heard = []
  for (const hands of deals) {
    const others = hands.map((hand, index) => ({ hand, inPlay: index || hand.length === 0 ? [] : ['barrel'] }))
    const game = gameAt(seated({ hand: ['bang/AS', 'panic/JH', 'duel/QD'] }, ...others))
    table.host.room.match = new Match({ ...matchData(game), id: 'twin' })
    table.host.room.commit()
    const texts = { 0: [], table: [] }
    let now = 0
    const asked = await Promise.all([1, 2, 3].map((seat) => table.connect({ seat })))
    const viewers = [
      await table.connect({ seat: 0, onText: (text) => texts[0].push([now, text]) }),
      await table.connect({ onText: (text) => texts.table.push([now, text]) }),
    ]
    for (const log of Object.values(texts)) log.length = 0
    table.play(step)
    for (; now < 2 * WINDOW_MS; now += 100) {
      await pass(100, ...viewers, ...asked)
      // Whoever has nothing to play says so at once, and a holder looks for a hint.
      for (const client of now === 0 ? asked.filter(({ view }) => view.me.prompt) : []) {
        const { id: prompt, actions } = client.view.me.prompt
        const isHolder = actions.some(({ verb, blocked }) => verb === 'play' && !blocked)
        await (isHolder ? client.send({ type: 'hint', game: 'twin', prompt }) : client.move(PASS))
      }
    }
    heard.push(structuredClone(texts))
  }
  expect(JSON.stringify(heard[0].table)).toMatch(/timed.*"kind\\":\\"play/)
  for (const other of heard.slice(1)) expect(other).toEqual(heard[0])
})

test.each([
  ['a bot', (table) => Object.assign(table.host.room.state.seats[1], { bot: 'normal', token: undefined })],
  ['a bot that covers for someone', (table) => table.host.command({ type: 'cover', person: 'p2', on: true })],
])('With or without the card, %s waits a window out as people do', async (_, seatBot) => {
  fakeClock()
  const outcomes = []
  for (const card of ['escape', 'beer']) {
    const position = seated({ hand: ['panic'] }, { hand: [card], inPlay: ['barrel'] })
    const table = await open({ position, pace: 'human' })
    seatBot(table)
    table.play('0 play panic at 1 take barrel')
    let waited = 0
    for (; table.view().question.timed; waited += 10) vi.advanceTimersByTime(10)
    outcomes.push([waited, table.view().players[1].inPlay.length])
  }
  expect(outcomes.map(([waited]) => waited)).toEqual([WINDOW_MS, WINDOW_MS])
  expect(outcomes.map(([, kept]) => kept)).toEqual([1, 0])
})
