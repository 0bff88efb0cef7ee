import { FACES } from '@shared/company'
import { wifiCode, wifiFault } from '@shared/protocol'
import { afterEach, expect, test, vi } from 'vitest'
import { NAMES, type TestHost, type TestHostOptions } from '../support/host'
import { open } from './support'

afterEach(() => void vi.useRealTimers())

/** A deal of four with a TV, whose characters have just been picked. From then on the test runs the clock. */
async function opened(options: TestHostOptions = {}, beforePicks?: (host: TestHost) => void) {
  const host = await open({ names: NAMES.slice(0, 4), deal: 1, pace: 'human', ...options })
  const [tv] = [await host.connect(), await host.connect({ seat: 0 })]
  const now = Math.ceil(performance.now())
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'performance'] })
  // A fake clock begins at 0, and the open connections' rate limit would count that as time owed.
  vi.advanceTimersByTime(now)
  beforePicks?.(host)
  for (const seat of host.view().waiting) host.move(seat, host.view(seat).me.prompt.actions[0])
  return { host, tv, room: host.host.room }
}

const coverAll = ({ host }: TestHost) => host.room.state.seats.forEach((person) => (person.covered = true))

test('Bots wait while the TV presents each player, from the Sheriff on', async () => {
  const { host, tv, room } = await opened({}, coverAll)
  const { revision } = room.match
  const sheriff = host.view().turn
  vi.advanceTimersByTime(18_000)
  expect(room.match.revision).toBe(revision)
  await tv.until(() => tv.room.opening?.page === 3)
  expect(tv.room.opening.seats).toEqual([0, 1, 2, 3].map((steps) => (sheriff + steps) % 4))
  vi.advanceTimersByTime(6000)
  expect(room.match.revision).toBeGreaterThan(revision)
})

test('A turn’s timer starts in full when the host skips the opening, which a pause holds', async () => {
  const { host, tv } = await opened({ settings: { turnSeconds: 30 } })
  host.host.command({ type: 'pause', on: true })
  vi.advanceTimersByTime(10_000)
  host.host.command({ type: 'pause', on: false })
  vi.advanceTimersByTime(5000)
  await tv.send({ type: 'dismiss-notices' })
  expect(tv.room.opening.page).toBe(0)
  expect(tv.game.timer).toBeUndefined()
  host.host.command({ type: 'skip-opening' })
  await tv.until(() => tv.game.timer)
  expect(tv.game.timer.remainingMs).toBe(30_000)
})

test('Jumping to the end skips the opening', async () => {
  const { host, tv, room } = await opened({}, coverAll)
  expect(room.isHalted).toBe(true)
  expect(host.host.command({ type: 'finish', game: room.match.id })).toBeUndefined()
  await tv.until(() => tv.view.winners)
  expect(tv.room.opening).toBeUndefined()
})

test('A move ends the opening, and there is none without a TV', async () => {
  const { host, room } = await opened()
  expect(room.isHalted).toBe(true)
  const { turn } = host.view()
  const move = host.view(turn).me.prompt.actions.find(({ blocked, targets }) => !blocked && !targets)
  expect(host.move(turn, move)).toBeUndefined()
  expect(room.isHalted).toBe(false)
  vi.useRealTimers()

  const alone = await open({ names: NAMES.slice(0, 4), pace: 'human', settings: { characters: 'random' } })
  alone.host.command({ type: 'start' })
  expect(alone.host.room.isHalted).toBe(false)
})

test('The TV is told who is in reach, and what switches off the active player’s ability', async () => {
  const seats = [
    { role: 'sheriff', character: 'rose-doolan' },
    { role: 'outlaw' },
    { role: 'outlaw' },
    { role: 'renegade' },
  ]
  const told = async (event?: string) => {
    const { game } = await (await open({ position: { seats, sets: ['base', 'high-noon'], event } })).connect()
    return [game.inReach, game.abilityOff]
  }
  expect(await told()).toEqual([[1, 2, 3], undefined])
  expect(await told('hangover')).toEqual([[1, 3], 'hangover'])
})

test('The TV is told the prices that the active player would pay, and a phone its own', async () => {
  const seats = [
    { role: 'sheriff', gold: 5 },
    { role: 'outlaw', character: 'pretty-luzena', gold: 5 },
    { role: 'outlaw' },
    { role: 'renegade' },
  ]
  const shop = { shop: ['boots', 'pickaxe', 'gun-belt'], shopDeck: ['horseshoe'] }
  const host = await open({ position: { seats, sets: ['base', 'gold-rush'], ...shop } })
  const screens = await Promise.all([undefined, 0, 1].map((seat) => host.connect({ seat })))
  async function pickaxeAfter(step: string) {
    host.play(step)
    await Promise.all(screens.map((screen) => screen.catchUp()))
    return screens.map(({ game }) => game.prices?.['pickaxe/-'])
  }
  expect(await pickaxeAfter('0 buy boots')).toEqual([undefined, undefined, 3])
  expect(await pickaxeAfter('0 end')).toEqual([3, undefined, 3])
  expect(await pickaxeAfter('1 buy gun-belt')).toEqual([undefined, undefined, undefined])
})

test('Everyone has a face of their own, which they can change for a free one and keep over a restart', async () => {
  const host = await open({ names: NAMES.slice(0, 3) })
  host.host.command({ type: 'add-bot' })
  const tom = await host.connect({ seat: 1 })
  expect(await tom.send({ type: 'face', face: FACES[0] })).toBe('not-now')
  for (const face of ['dusty', 'kit-carlson']) expect(await tom.send({ type: 'face', face })).toBe('bad-message')
  expect(await tom.send({ type: 'face', face: FACES[9] })).toBeUndefined()
  await host.restart()
  const tv = await host.connect()
  expect(tv.room.seats.map(({ face }) => face)).toEqual([FACES[0], FACES[9], FACES[2], 'dusty'])
})

test('The Wi-Fi’s password reaches only the screens that show the poster', async () => {
  const host = await open({ names: NAMES.slice(0, 4) })
  const wifi = { name: 'Saloon', password: 'sarsaparilla' }
  expect(host.host.command({ type: 'set-wifi', wifi: { ...wifi, password: 'short' } })).toBe('bad-message')
  host.host.command({ type: 'set-wifi', wifi })
  await host.restart()
  const [tv, laptop, guest] = [
    await host.connect(),
    await host.connect({ seat: 0, host: true }),
    await host.connect({ seat: 1 }),
  ]
  expect([tv, laptop, guest].map(({ room }) => room.wifi)).toEqual([wifi, wifi, undefined])
  expect(await guest.send({ type: 'set-wifi', wifi: null })).toBe('not-host')
  host.host.command({ type: 'start' })
  await tv.until(() => tv.view)
  expect(tv.room.wifi).toBeUndefined()
})

test('A Wi-Fi code is made for an open network too, and for none that cannot exist', () => {
  expect(wifiCode({ name: 'a;b', password: '' })).toBe('WIFI:T:nopass;S:a\\;b;;')
  const names = ['酒'.repeat(10), '酒'.repeat(11), ' ', 'a\nb', '\ud800']
  expect(names.map((name) => wifiFault({ name, password: '' }))).toEqual([undefined, 'name', 'name', 'name', 'name'])
  const passwords = ['x'.repeat(63), 'f'.repeat(64), 'x'.repeat(64)]
  expect(passwords.map((password) => wifiFault({ name: 'a', password }))).toEqual([undefined, undefined, 'password'])
})
