import { expect, test, vi } from 'vitest'
import { ROLE_READING_MS } from '../../electron/host/room/timers'
import { DODGE, fakeClock, fourSeats, lives, open, SHOOT, SHOOTOUT } from './support'

const UNDER_FIRE = { position: SHOOTOUT, steps: ['0 play bang at 1'] }

async function watch(options) {
  const pass = fakeClock()
  const table = await open(options)
  const tv = await table.connect({ seat: 0, host: true })
  return { table, tv, wait: (ms) => pass(ms, tv) }
}

test('Timers are off unless the host sets them', async () => {
  const { tv, wait } = await watch(UNDER_FIRE)
  await wait(700_000)
  expect([tv.game.timer, tv.view.waiting]).toEqual([undefined, [1]])
})

test('When the time for an answer is up, the shot is dodged', async () => {
  const { table, tv, wait } = await watch({ ...UNDER_FIRE, settings: { answerSeconds: 10 } })
  expect(tv.game.timer).toEqual({ remainingMs: 10_000, totalMs: 10_000 })
  await wait(9900)
  expect([tv.view.waiting, (await table.connect({ seat: 1 })).game.timer.remainingMs]).toEqual([[1], 100])
  await wait(100)
  expect([tv.view.discard.top, lives(tv.view), tv.game.timer]).toEqual([DODGE.card, [5, 4, 4, 4], undefined])
})

test('A dying player whose time is up drinks the Beer', async () => {
  const position = fourSeats({ hand: ['bang'] }, { life: 1, hand: ['beer'] })
  const { tv, wait } = await watch({ ...UNDER_FIRE, position, settings: { answerSeconds: 5 } })
  await wait(10_000)
  expect([tv.view.players[1].life, tv.view.players[1].hand, tv.view.waiting]).toEqual([1, 0, [0]])
})

test('A turn has one allowance, which stands still while others answer; then it is ended and cards are discarded', async () => {
  const position = fourSeats({ life: 1, hand: ['bang/AS', 'missed/3S', 'missed/4S'] }, { hand: ['missed/2S'] })
  const { table, tv, wait } = await watch({ position, settings: { turnSeconds: 30 } })
  await wait(20_000)
  table.move(0, SHOOT)
  await wait(60_000)
  table.move(1, DODGE)
  await wait(9900)
  expect(tv.view.turn).toBe(0)
  await wait(200)
  expect([tv.view.turn, tv.view.players[0].hand, tv.game.timer.remainingMs]).toEqual([1, 1, 30_000])
})

test('Only its player is told what the timer did, also after a reload, until they move again', async () => {
  const position = fourSeats({ life: 1, hand: ['bang/AS', 'missed/3S'] }, { hand: ['bang/2D'] })
  const { table, tv: own, wait } = await watch({ position, settings: { turnSeconds: 30 } })
  const since = own.game.events.length
  await wait(30_200)
  const told = { since, moves: [{ verb: 'end' }, { verb: 'discard', card: 'bang/AS' }] }
  expect(own.game.timedOut).toEqual(told)
  for (const seat of [1, undefined]) expect((await table.connect({ seat })).game.timedOut).toBeUndefined()
  const reloaded = await table.connect({ seat: 0 })
  expect(reloaded.game.timedOut).toEqual(told)
  table.play('1 play bang at 0')
  table.move(0, { verb: 'play', card: 'missed/3S' })
  await reloaded.catchUp()
  expect(reloaded.game.timedOut).toBeUndefined()
})

test('Everyone who has not picked a character in time gets one, and reading the role is not counted', async () => {
  const { tv, wait } = await watch({ names: ['A', 'B', 'C', 'D'], deal: 1, settings: { turnSeconds: 20 } })
  await wait(ROLE_READING_MS + 19_000)
  expect(tv.view.waiting).toHaveLength(4)
  await wait(1000)
  expect(tv.view.players.every(({ character }) => character)).toBe(true)
})

test('With characters dealt at random, the time to read the role goes to the first turn alone', async () => {
  const settings = { turnSeconds: 20, characters: 'random' }
  const { tv, wait } = await watch({ names: ['A', 'B', 'C', 'D'], deal: 1, settings })
  expect(tv.game.timer.totalMs).toBe(ROLE_READING_MS + 20_000)
  await wait(ROLE_READING_MS + 21_000)
  expect(tv.game.timer.totalMs).toBe(20_000)
})

test('In a game for two, each pick has the whole allowance', async () => {
  const { tv, wait } = await watch({ names: ['A', 'B'], deal: 1, settings: { turnSeconds: 20 } })
  await wait(20_000)
  expect(tv.view.players.filter(({ character }) => character)).toHaveLength(1)
  expect(tv.game.timer).toEqual({ remainingMs: 20_000, totalMs: 20_000 })
})

test.each([
  ['the game is paused', (host, on) => host.command({ type: 'pause', on })],
  ['the laptop sleeps', (host, on) => (on ? host.suspend() : host.wake())],
])('Timers and bots stand still while %s', async (_, stop) => {
  for (const options of [{ settings: { answerSeconds: 5 } }, { bots: [1], pace: 'human' }]) {
    const { table, tv, wait } = await watch({ ...UNDER_FIRE, ...options })
    await wait(500)
    stop(table.host, true)
    await wait(60_000)
    stop(table.host, false)
    await tv.catchUp()
    expect([tv.view.waiting, tv.game.timer?.remainingMs]).toEqual([[1], options.bots ? undefined : 4500])
    await wait(4500)
    expect(tv.view.waiting).toEqual([0])
  }
})

test('A sleep that nobody announced costs a timer at most a second', async () => {
  const { table, wait } = await watch({ ...UNDER_FIRE, settings: { answerSeconds: 10 } })
  const now = performance.now.bind(performance)
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now() + 3_600_000)
  await wait(100)
  expect((await table.connect()).game.timer.remainingMs).toBe(9000)
  clock.mockRestore()
})

test('A bot waits long enough to be followed, and just as long whatever it holds', async () => {
  const delays = []
  for (const hand of [['missed'], ['duel'], ['missed', 'beer', 'bang']]) {
    const position = fourSeats({ hand: ['bang'] }, { hand })
    const { table } = await watch({ position, bots: [1], pace: 'human', settings: { takeBacks: false } })
    table.play('0 play bang at 1')
    let waited = 0
    for (; table.view().waiting[0] === 1; waited += 10) vi.advanceTimersByTime(10)
    delays.push(waited)
  }
  expect(delays).toEqual([1400, 1400, 1400])
})

test('The how-to-play leaves the TV by itself after its minute', async () => {
  const { tv, wait } = await watch({ names: ['Mei'] })
  await tv.send({ type: 'show', showing: 'how-to-play' })
  await wait(60_000)
  expect(tv.room.showing).toBe('how-to-play')
  await wait(3000)
  expect(tv.room.showing).toBeUndefined()
})
