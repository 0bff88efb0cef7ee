import { createBot } from '@shared/bots'
import { Game } from '@shared/engine'
import { RULE_BOOK } from '@shared/sets'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { LAST_SHOT, SHOWDOWN } from '../evening/games'
import { arrive, fourSeats, open, playOut, SHOOT, SHOOTOUT } from './support'

vi.mock('@shared/bots', { spy: true })
afterEach(() => {
  vi.restoreAllMocks()
  vi.mocked(createBot).mockReset()
})

const fail = () => {
  throw new Error('a planted fault')
}
const logOf = (table) => readFileSync(join(table.dataDir, 'sundown.log'), 'utf8')

test.each([
  ['resolving a card', () => vi.spyOn(RULE_BOOK.frame('shot').rules, 'resolve')],
  ['describing the next prompt', () => vi.spyOn(RULE_BOOK.frame('under-fire').rules.ask, 'actions')],
])('An exception in %s is logged, changes nothing, and costs that move', async (_, spy) => {
  const table = await open({ position: SHOOTOUT })
  const mei = await table.connect({ seat: 0 })
  spy().mockImplementation(fail)
  expect(await mei.move(SHOOT)).toBe('host-error')
  expect(logOf(table)).toContain('a planted fault')
  const again = await table.connect({ seat: 0 })
  expect([again.view, again.log]).toEqual([mei.view, mei.log])
  expect(await again.move({ verb: 'end' })).toBeUndefined()
})

test('A deal that throws leaves the seats, the bench and the last game as they were', async () => {
  const table = await open({ position: SHOWDOWN, steps: LAST_SHOT })
  await arrive(table, 'Late')
  const { room, command } = table.host
  const [state, { match }] = [structuredClone(room.state), room]
  const start = { type: 'start', without: ['p1', 'p2', 'p3', 'p4'], addBots: true } as const
  vi.spyOn(Game, 'deal').mockImplementationOnce(fail)
  expect(command(start)).toBe('host-error')
  expect([room.state, room.match === match]).toEqual([state, true])
  expect(command(start)).toBeUndefined()
  expect(room.state.seats.map(({ id }) => id)).toEqual(['p5', 'p6', 'p7'])
})

test('A bot whose card throws makes another move', async () => {
  const position = { ...fourSeats({}, { hand: ['bang'] }), deck: ['missed', 'missed'] }
  const table = await open({ position, bots: [1] })
  const mei = await table.connect({ seat: 0 })
  vi.spyOn(RULE_BOOK.frame('shot').rules, 'resolve').mockImplementation(fail)
  await mei.move({ verb: 'end' })
  await mei.until(({ view }) => view.turn === 2)
  expect(logOf(table)).toContain('a planted fault')
})

test.each([
  ['throws', fail, 'a planted fault'],
  ['chooses an illegal move', () => ({ verb: 'copy' }), 'illegal-move'],
])('A bot that %s costs one move, and the game ends', async (_, decide, logged) => {
  const table = await open({ position: SHOOTOUT, bots: [1, 2, 3] })
  const mei = await table.connect({ seat: 0 })
  vi.mocked(createBot).mockReturnValueOnce({ observe() {}, decide })
  table.play('0 play bang at 1')
  await mei.until(({ log }) => log.some(({ type }) => type === 'dodged'))
  await playOut(mei)
  expect(logOf(table).split(logged)).toHaveLength(2)
})

test('When no move of a bot works, the host is told, and pausing tries again', async () => {
  const table = await open({ position: SHOOTOUT, bots: [1] })
  const host = await table.connect({ host: true })
  table.play('0 play bang at 1')
  const apply = vi.spyOn(Game.prototype, 'apply').mockImplementation(fail)
  await host.until(({ room }) => room.host.notices.includes('move-failed'))
  apply.mockRestore()
  for (const on of [true, false]) await host.send({ type: 'pause', on })
  await host.until(({ view }) => view.question.kind === 'play')
})

test('A listener that throws costs nothing', async () => {
  const table = await open({ position: SHOOTOUT, bots: [1, 2, 3] })
  table.host.onStatus(fail)
  const mei = await table.connect({ seat: 0, host: true })
  await playOut(mei)
  expect(await mei.send({ type: 'start' })).toBeUndefined()
  expect(logOf(table)).toContain('a planted fault')
})
