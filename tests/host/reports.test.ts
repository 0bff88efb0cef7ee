import { expect, test, vi } from 'vitest'
import { REPORT_MS } from '../../electron/host/room/reports'
import { fakeClock, fourSeats, lives, open } from './support'

const GAGGED = { ...fourSeats(), sets: ['base', 'wild-west-show'], show: 'gag' }

async function gagged(options = {}) {
  const pass = fakeClock()
  const table = await open({ position: GAGGED, ...options })
  const seats = await Promise.all([0, 1, 2, 3].map((seat) => table.connect({ seat, host: seat === 0 })))
  const game = seats[0].game.id
  return {
    table,
    seats,
    wait: (ms) => pass(ms, ...seats),
    report: (by, seat) => seats[by].send({ type: 'report', game, seat }),
    async confirm(by) {
      await seats[by].catchUp()
      return seats[by].send({ type: 'confirm-report', game, report: seats[by].game.report?.id ?? 0 })
    },
  }
}

test.each([
  ['most of the others agree', 3],
  ['the accused admits it', 1],
  ['the host confirms it', 0],
])('A report is carried when %s', async (_, voter) => {
  const { table, seats, report, confirm } = await gagged()
  await report(2, 1)
  expect(seats[2].game.report).toMatchObject({ source: 'gag', by: 2, seat: 1, votes: [2], needed: 2 })
  expect([await confirm(2), await report(3, 2), lives(table.view())[1]]).toEqual(['not-now', 'not-now', 4])
  await confirm(voter)
  expect([lives(table.view())[1], seats[voter].game.report]).toEqual([3, undefined])
  expect(await report(2, 1)).toBe('not-now')
})

test('The host’s own report needs votes, stands still in a pause, and lapses', async () => {
  const { table, seats, report, wait } = await gagged()
  await report(0, 1)
  table.host.command({ type: 'pause', on: true })
  await wait(60_000)
  table.host.command({ type: 'pause', on: false })
  await wait(REPORT_MS - 100)
  expect(seats[1].game.report.votes).toEqual([0])
  await wait(100)
  expect([seats[1].game.report, lives(table.view())[1]]).toEqual([undefined, 4])
})

test('A vote outlasts a restart and waits for the phones, but one that has lapsed stays gone', async () => {
  const { table, report } = await gagged()
  await report(2, 1)
  await table.restart()
  vi.advanceTimersByTime(60_000)
  const voter = await table.connect({ seat: 3 })
  expect(voter.game.report).toMatchObject({ by: 2, seat: 1, votes: [2], remainingMs: REPORT_MS })
  await voter.send({ type: 'confirm-report', game: voter.game.id, report: voter.game.report.id })
  expect(lives(table.view())[1]).toBe(3)

  await voter.send({ type: 'report', game: voter.game.id, seat: 2 })
  expect(voter.game.report.id).toBe(2)
  vi.advanceTimersByTime(REPORT_MS)
  await table.restart()
  expect((await table.connect({ seat: 3 })).game.report).toBeUndefined()
})

test('Bots are neither reported nor counted, and nobody reports themselves or without the rule', async () => {
  const { table, report } = await gagged({ bots: [2, 3], pace: 'human' })
  expect([await report(0, 2), await report(0, 0), await report(0, 9)]).toEqual(['not-now', 'not-now', 'not-now'])
  await report(0, 1)
  expect(lives(table.view())[1]).toBe(3)

  const free = await (await open({ position: fourSeats() })).connect({ seat: 0 })
  expect(await free.send({ type: 'report', game: free.game.id, seat: 1 })).toBe('not-now')
})
