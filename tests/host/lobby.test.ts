import { expect, test } from 'vitest'
import { NAMES } from '../support/host'
import { arrive, namesOf, open, playOut, tokenOf } from './support'

test('Whoever gives a name is seated, and sees who else is there', async () => {
  const table = await open()
  const mei = await arrive(table, 'Mei')
  const tom = await arrive(table, 'Tom')
  await mei.catchUp()
  expect(namesOf(mei.room.seats)).toEqual(['Mei', 'Tom'])
  expect([mei.room.you, tom.room.you]).toEqual(mei.room.seats.map(({ id }) => id))
  expect(mei.room.joinUrl).toBe(`${table.url}/`)
  expect(mei.room.host).toBeUndefined()
})

test.each([
  ['  Mei \t Lin\n', 'Mei Lin'],
  ['Jose\u0301', 'José'],
  ['<b>{x}</b> @:a|b', '<b>{x}</b> @:a|b'],
  ['\u202eevil\u0000', 'evil'],
  ['👨‍👩‍👧‍👦'.repeat(16), '👨‍👩‍👧‍👦'.repeat(16)],
  ['龍'.repeat(16), '龍'.repeat(16)],
  ['__proto__', '__proto__'],
])('The name %j is shown as %j', async (typed, shown) => {
  const guest = await arrive(await open(), typed)
  expect(namesOf(guest.room.seats)).toEqual([shown])
})

test('A name that is empty, too long or taken is refused with its reason', async () => {
  const guest = await arrive(await open({ names: ['Mei'] }))
  const refusals = {
    'name-empty': ['', ' \u3000', '\u200b\u200d', '\u3164', '\u2800'],
    'name-too-long': ['x'.repeat(17), 'x'.repeat(2000), `Z${'\u0351'.repeat(40)}`],
    'name-taken': ['Mei', ' mei ', 'ＭＥＩ', 'M\u200bei'],
  }
  for (const [code, names] of Object.entries(refusals)) {
    for (const name of names) expect(await guest.send({ type: 'join', name }), name).toBe(code)
  }
  expect(guest.room.you).toBeUndefined()
})

test('Joining again changes the name and keeps the seat', async () => {
  const mei = await (await open({ names: ['Mei', 'Tom'] })).connect({ seat: 0 })
  await mei.send({ type: 'join', name: 'MEI' })
  expect(namesOf(mei.room.seats)).toEqual(['MEI', 'Tom'])
})

test('The host adds bots, reorders and removes seats, and deals with the chosen options', async () => {
  const table = await open({ names: ['Dusty', 'Tom'] })
  const host = await table.connect({ host: true })
  expect(await host.send({ type: 'start' })).toBe('too-few-players')
  for (let bot = 0; bot < 3; bot++) await host.send({ type: 'add-bot' })
  const ids = host.room.seats.map(({ id }) => id)
  expect(await host.send({ type: 'reorder', order: ids.map(() => ids[0]) })).toBe('no-such-person')
  await host.send({ type: 'reorder', order: [...ids].reverse() })
  await host.send({ type: 'remove', person: ids[3] })
  await host.send({ type: 'set-bot', person: ids[2], level: 'hard' })
  expect(host.room.seats.map(({ name, bot }) => [name, bot])).toEqual([
    ['Wyatt', 'normal'],
    ['Clem', 'hard'],
    ['Tom', undefined],
    ['Dusty', undefined],
  ])
  expect([...host.room.roles].sort()).toEqual(['outlaw', 'outlaw', 'renegade', 'sheriff'])

  expect(await host.send({ type: 'settings', settings: { sets: ['no-such-set'] } })).toBe('bad-message')
  await host.send({ type: 'settings', settings: { sets: ['dodge-city'], jail: 'skip-to-discard' } })
  await host.send({ type: 'start' })
  expect(host.view).toMatchObject({ sets: ['base', 'dodge-city'], options: { jail: 'skip-to-discard' } })
  for (const type of ['start', 'add-bot'] as const) expect(await host.send({ type })).toBe('not-now')
})

test('At a full table a bot gives way to a person, and a ninth person waits for a seat', async () => {
  const table = await open({ names: NAMES, bots: [2] })
  const host = await table.connect({ host: true })
  expect(await host.send({ type: 'add-bot' })).toBe('table-full')
  await arrive(table, 'Eighth')
  const ninth = await arrive(table, 'Ninth')
  expect([ninth.room.seats[2].name, namesOf(ninth.room.watchers)]).toEqual(['Eighth', ['Ninth']])
  await (await table.connect({ seat: 0 })).send({ type: 'leave' })
  await ninth.until(({ room }) => room.seats.some(({ id }) => id === room.you))
})

test('A locked table takes nobody new, and still lets its players back', async () => {
  const table = await open({ names: ['Mei'] })
  table.host.command({ type: 'lock', on: true })
  const stranger = await arrive(table)
  expect(await stranger.send({ type: 'join', name: 'Tom' })).toBe('table-locked')
  expect((await table.connect({ seat: 0 })).room.you).toBe('p1')
  table.host.command({ type: 'lock', on: false })
  expect(await stranger.send({ type: 'join', name: 'Tom' })).toBeUndefined()
})

test('Playing again keeps the seats, seats latecomers, and drops those who left', async () => {
  const table = await open({ names: NAMES.slice(0, 4), bots: [2, 3], deal: 1 })
  const mei = await table.connect({ seat: 0, host: true })
  const late = await arrive(table, 'Late')
  const fan = await table.connect({ token: tokenOf(1) })
  await fan.send({ type: 'join', name: 'Fan', watch: true })
  await (await table.connect({ seat: 1 })).send({ type: 'leave' })
  await playOut(mei)
  await late.catchUp()
  expect(late.view.me).toBeUndefined()
  expect(mei.room.seats[1]).toMatchObject({ name: 'Tom', left: true, bot: 'normal' })

  const first = mei.game.id
  await mei.send({ type: 'start' })
  await late.catchUp()
  expect(namesOf(mei.room.seats)).toEqual(['Mei', 'Priya', 'Omar', 'Late'])
  expect(namesOf(mei.room.watchers)).toEqual(['Fan'])
  expect([late.view.me.seat, late.log.filter(({ type }) => type === 'start').length]).toEqual([3, 1])
  expect(await mei.send({ type: 'move', game: first, prompt: 0, move: { verb: 'end' } })).toBe('stale-prompt')

  await mei.send({ type: 'end-game' })
  expect([mei.game, mei.room.seats.length, mei.evening.scores.games]).toEqual([undefined, 4, 1])
})

test('The program around the host hears when a game starts and when the settings change', async () => {
  const { host } = await open({ names: ['Mei', 'Tom', 'Ada'], settings: { hints: false } })
  const heard = []
  host.onStatus(({ playing, settings }) => heard.push([playing, settings.hints]))
  host.command({ type: 'lock', on: true })
  host.command({ type: 'start' })
  host.command({ type: 'settings', settings: { hints: true } })
  expect(heard).toEqual([
    [true, false],
    [true, true],
  ])
})

test('Two hosts deal alike only if they were given a seed', async () => {
  async function dealt(seed?: number) {
    const { host } = await open({ names: NAMES, seed })
    host.command({ type: 'start' })
    const { state, seed: botSeed } = host.room.match.saved()
    return JSON.stringify([state, botSeed])
  }
  expect(await dealt(7)).toBe(await dealt(7))
  expect(await dealt()).not.toBe(await dealt())
})
