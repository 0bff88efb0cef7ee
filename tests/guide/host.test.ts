import { LESSON_PAGES_MS, lessonMsBefore, LIMITS } from '@shared/protocol'
import { expect, test } from 'vitest'
import { History } from '../../electron/host'
import { GUIDED_MOVE_MS } from '../../electron/host/guide/guides'
import { lessons } from '../../renderer/learn/lessons'
import { arrive, fakeClock, namesOf, open } from '../host/support'
import { followTo } from './newcomer'

const names = ['Mei', 'Dusty', 'Priya']
const START = { type: 'guide', on: true } as const

test('A guided game is played to its end, and the others hear only who is learning', async () => {
  const table = await open({ names })
  const guest = await table.connect({ seat: 1 })
  const heard: string[] = []
  const tv = await table.connect({ onText: (text) => heard.push(text) })
  const state = JSON.stringify(table.host.room.state)
  heard.length = 0

  await guest.send(START)
  expect(namesOf(guest.room.seats)).toEqual(['Dusty', 'Clem', 'Hattie', 'Wyatt', 'Pearl'])
  await tv.catchUp()
  expect(tv.room.seats.map(({ learning }) => learning)).toEqual([undefined, true, undefined])
  await followTo(guest, 'won')
  expect(guest.view.winners).toContain(0)
  await guest.send({ type: 'guide', on: false })
  await tv.catchUp()

  expect([guest.game, guest.room.guide, namesOf(guest.room.seats)]).toEqual([undefined, undefined, names])
  expect(heard.filter((text) => text.includes('update'))).toHaveLength(2)
  expect([tv.game, tv.room.seats[1].learning]).toEqual([undefined, undefined])
  expect(JSON.stringify(table.host.room.state)).toBe(state)
  expect(new History(table.dataDir).page(0).total).toBe(0)
})

test('The real deal takes the guest back at once, and their late tap does nothing to it', async () => {
  const table = await open({ names })
  const guest = await table.connect({ seat: 1 })
  await guest.send(START)
  await followTo(guest, 'shoot')
  const guided = guest.game.id
  table.host.command({ type: 'start' })
  await guest.catchUp()

  expect([guest.room.guide, guest.view.me.seat, guest.log[0]]).toMatchObject([undefined, 1, { seats: 3 }])
  expect(await guest.send({ type: 'move', game: guided, prompt: 0, move: { verb: 'end' } })).toBe('stale-prompt')
  expect(await guest.send(START)).toBe('not-now')
})

test('It waits behind a locked phone, and goes on from the same place', async () => {
  const pass = fakeClock()
  const table = await open({ names, pace: 'human' })
  const guest = await table.connect({ seat: 0 })
  await guest.send(START)
  await followTo(guest, 'watch')
  await pass(GUIDED_MOVE_MS, guest)
  const tv = await table.connect()
  guest.close()
  await tv.until(({ room }) => room.seats[0].away)
  await pass(600_000)

  const woken = await table.connect({ seat: 0 })
  expect([woken.room.guide, woken.log]).toEqual([guest.room.guide, guest.log])
  await pass(2 * GUIDED_MOVE_MS, woken)
  expect(woken.room.guide.step).toBe('clue')
})

test('Only so many run at once, and one that was abandoned makes room', async () => {
  const table = await open()
  expect(await (await arrive(table)).send(START)).toBe('not-seated')
  const guests = []
  for (let count = 0; count <= LIMITS.guides; count++) guests.push(await arrive(table, `Guest ${count}`))
  const last = guests.pop()
  for (const guest of guests) expect(await guest.send(START)).toBeUndefined()
  expect(await last.send(START)).toBe('table-full')

  guests[0].close()
  await last.until(({ room }) => room.seats[0].away)
  expect(await last.send(START)).toBeUndefined()
})

test('The host pauses and pages the lesson on the TV', async () => {
  const pass = fakeClock()
  const table = await open({ names })
  const [host, guest] = [await table.connect({ host: true }), await table.connect({ seat: 0 })]
  const steer = (press: object) => host.send({ type: 'steer-lesson', ...press })
  expect(await steer({ paused: true })).toBe('not-now')
  await host.send({ type: 'show', showing: 'how-to-play' })
  expect(await guest.send({ type: 'steer-lesson', step: 1 })).toBe('not-host')

  await pass(LESSON_PAGES_MS[0] + 1000, host)
  await steer({ paused: true })
  await pass(120_000, host)
  expect(host.room.lesson).toEqual({ page: 1, paused: true })
  for (const step of [-1, -1, 1, 1]) await steer({ step })
  expect(host.room.lesson).toEqual({ page: 2, paused: true })

  await steer({ paused: false })
  for (const [page, ms] of [...LESSON_PAGES_MS.entries()].slice(2)) {
    expect(host.room.lesson).toEqual({ page })
    await pass(ms, host)
  }
  expect(host.room.showing).toBeUndefined()
  expect(lessons()).toHaveLength(LESSON_PAGES_MS.length)
})

test('The lesson has a page for each set with rules of its own, whatever is chosen while it runs', async () => {
  const pass = fakeClock()
  const table = await open({ names, settings: { sets: ['base', 'dodge-city', 'gold-rush', 'high-noon'] } })
  const host = await table.connect({ host: true })
  await host.send({ type: 'show', showing: 'how-to-play' })
  await host.send({ type: 'settings', settings: { sets: ['base'] } })
  await pass(lessonMsBefore(LESSON_PAGES_MS.length), host)
  expect(host.room.lesson).toEqual({ page: LESSON_PAGES_MS.length, sets: ['high-noon', 'gold-rush'] })
  for (const step of [1, 1]) await host.send({ type: 'steer-lesson', step })
  expect(host.room.lesson.page).toBe(LESSON_PAGES_MS.length + 1)
})
