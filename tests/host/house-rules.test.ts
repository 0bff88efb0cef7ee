import { RULE_BOOK } from '@shared/sets'
import { expect, test } from 'vitest'
import { NAMES } from '../support/host'
import { arrive, open } from './support'

const BASE = RULE_BOOK.charactersOf({ sets: [] })

async function openWith(count: number, options = {}) {
  const table = await open({ names: NAMES.slice(0, count), ...options })
  const host = await table.connect({ host: true })
  const set = (settings: object) => host.send({ type: 'settings', settings })
  async function deal() {
    if (host.game) await host.send({ type: 'end-game' })
    expect(await host.send({ type: 'start' })).toBeUndefined()
    return host.room.seats[host.view.players.findIndex(({ role }) => role === 'sheriff')].name
  }
  return { table, host, set, deal }
}

test('A table with no house rules deals a game with none', async () => {
  const { host, set, deal } = await openWith(4)
  await set({ house: { banned: [], lives: [], charactersFrom: ['base', 'high-noon'] } })
  await deal()
  expect([host.room.settings.house, host.view.house]).toEqual([{}, undefined])
})

test('Bad settings are refused with a reason, and change nothing', async () => {
  const { host, set } = await openWith(4)
  expect(await set({ sets: ['dodge-city'], house: { banned: BASE.slice(7) } })).toBeUndefined()
  const before = host.room.settings
  const twice = [1, -1].map((change) => ({ person: 'p1', change }))
  for (const [settings, refusal] of [
    [{ sets: [] }, 'too-few-characters'],
    [{ house: { banned: RULE_BOOK.charactersOf({ sets: before.sets }) } }, 'too-few-characters'],
    [{ house: { sheriff: { person: 'p9' } } }, 'no-such-person'],
    [{ house: { lives: [{ person: 'p9', change: 1 }] } }, 'no-such-person'],
    [{ house: { lives: [{ person: 'p1', change: 2 }] } }, 'bad-message'],
    [{ house: { lives: twice } }, 'bad-message'],
    [{ house: { banned: ['nobody'] } }, 'bad-message'],
    [{ house: { charactersFrom: ['nowhere'] } }, 'bad-message'],
    [{ variants: ['nothing'] }, 'bad-message'],
    [{ bench: 'anyone' }, 'bad-message'],
  ] as const) {
    expect(await set({ ...settings, hints: false })).toBe(refusal)
    expect(host.room.settings).toEqual(before)
  }
})

test('The rules reach the deal by seat, and a running game keeps its own', async () => {
  const { host, set, deal } = await openWith(4)
  const house = { offersThree: true, banned: [BASE[0], 'greg-digger'], charactersFrom: ['bullet'] }
  const lives = [{ person: 'p1', change: -1 }]
  await set({ variants: ['shadows'], house: { ...house, sheriff: { person: 'p2' }, lives } })
  await host.send({ type: 'reorder', order: ['p4', 'p3', 'p2', 'p1'] })
  const dealt = { ...house, banned: [BASE[0]], sheriff: { seat: 2, by: 'name' }, lives: [0, 0, 0, -1] }
  expect(host.room.nextGame.house).toEqual(dealt)
  expect(await deal()).toBe('Tom')
  await set({ variants: [], house: {} })
  expect([host.view.house, host.view.variants, host.view.sets]).toEqual([dealt, ['shadows'], ['base']])
})

test('The star goes round, and a newcomer wears it before anyone does twice', async () => {
  const { table, host, set, deal } = await openWith(4)
  await set({ house: { sheriff: { person: 'p3' } } })
  expect([await deal(), await deal()]).toEqual(['Priya', 'Priya'])
  await set({ house: { sheriff: 'rotation' } })
  expect([await deal(), await deal(), await deal()]).toEqual(['Omar', 'Mei', 'Tom'])
  await host.send({ type: 'end-game' })
  await table.connect({ token: table.host.seat('Noor') })
  expect([await deal(), await deal(), await deal()]).toEqual(['Noor', 'Priya', 'Omar'])
})

test('A rule about a person waits while they sit out, and goes when they do', async () => {
  const { host, set } = await openWith(5)
  const house = { sheriff: { person: 'p2' }, lives: [{ person: 'p2', change: 1 }] }
  await set({ house })
  await host.send({ type: 'swap', sitsOut: 'p2' })
  expect([host.room.settings.house, host.room.nextGame.house]).toEqual([house, undefined])
  await host.send({ type: 'remove', person: 'p2' })
  expect(host.room.settings.house).toEqual({})
})

test('A fresh table keeps the rules of the last, except those about its people', async () => {
  const kept = { offersThree: true, banned: [BASE[1]] }
  const house = { ...kept, sheriff: { person: 'p1' }, lives: [{ person: 'p2', change: 1 }] }
  const { host } = await openWith(3, { settings: { house, bench: 'first-out' } })
  expect([host.room.settings.house, host.room.settings.bench]).toEqual([kept, 'first-out'])
})

const ABOUT_TOM_AND_MEI = { sheriff: { person: 'p2' }, lives: [{ person: 'p1', change: -1 }] }

async function nextTable() {
  const { table, set } = await openWith(4)
  await set({ house: ABOUT_TOM_AND_MEI })
  const { settings, namedRules } = table.host.status()
  return openWith(0, { settings, namedRules })
}

test('Rules about people wait at the next table for someone of that name', async () => {
  const { table, host } = await nextTable()
  for (const name of ['Noor', 'Ivy', 'tom']) await arrive(table, name)
  expect(table.host.status().namedRules).toMatchObject([
    { name: 'tom', sheriff: true },
    { name: 'Mei', life: -1 },
  ])
  await arrive(table, 'Mei')
  await host.catchUp()
  expect(host.room.settings.house).toEqual({ sheriff: { person: 'p3' }, lives: [{ person: 'p4', change: -1 }] })
})

test.each([
  [{}, {}],
  [{ sheriff: 'rotation' }, { sheriff: 'rotation', lives: [{ person: 'p2', change: -1 }] }],
])('Rules that wait give way when the host chooses %j', async (house, inForce) => {
  const { table, host, set } = await nextTable()
  await set({ house })
  for (const name of ['Tom', 'Mei']) await arrive(table, name)
  await host.catchUp()
  expect(host.room.settings.house).toEqual(inForce)
})
