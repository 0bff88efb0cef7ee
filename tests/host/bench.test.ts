import type { Settings } from '@shared/protocol'
import { expect, test } from 'vitest'
import { finishOn } from '../evening/games'
import { NAMES } from '../support/host'
import { arrive, namesOf, open } from './support'

/** A full table, and these people in line. */
async function openCrowded(bench: Settings['bench'], ...waiting: string[]) {
  const table = await open({ names: NAMES, settings: { bench } })
  await Promise.all(NAMES.map((_, seat) => table.connect({ seat })))
  const phones = []
  for (const name of waiting) phones.push(await arrive(table, name))
  const host = await table.connect({ host: true })

  const people = () => [...host.room.seats, ...host.room.watchers]
  const named = (ids: string[]) => ids.map((id) => people().find((person) => person.id === id).name)
  const idOf = (name?: string) => people().find((person) => person.name === name)?.id
  return {
    table,
    host,
    phones,
    next: () => named(host.room.nextGame.players),
    line: () => named(host.room.nextGame.line),
    swap: (plays?: string, sitsOut?: string) => host.send({ type: 'swap', plays: idOf(plays), sitsOut: idOf(sitsOut) }),
    /** Deals, plays the game out, and returns who was eliminated, in order. */
    async play(seed = 1) {
      await host.send({ type: 'start' })
      const { events } = finishOn(table, { seed, level: 'random' })
      await host.catchUp()
      return events.filter(({ type }) => type === 'eliminated').map(({ seat }) => host.room.seats[seat].name)
    },
  }
}

const replacing = (swaps: Record<string, string>) => NAMES.map((name) => swaps[name] ?? name)

test('By default everyone keeps their seat, and the host swaps anyone', async () => {
  const { host, next, line, swap, play } = await openCrowded('host', 'Noor', 'Ivy')
  await play()
  expect([next(), line()]).toEqual([NAMES, ['Noor', 'Ivy']])

  await swap('Ivy', 'Tom')
  expect([namesOf(host.room.seats), next(), line()]).toEqual([NAMES, replacing({ Tom: 'Ivy' }), ['Noor', 'Tom']])
  await host.send({ type: 'end-game' })
  await swap(undefined, 'Mei')
  await swap('Tom', 'Ada')
  await host.send({ type: 'start' })
  expect(namesOf(host.room.seats)).toEqual(replacing({ Tom: 'Ivy', Mei: 'Noor', Ada: 'Tom' }))
  expect(line()).toEqual(['Mei', 'Ada'])
})

test('A swap that cannot be made is refused, and a repeated one benches nobody else', async () => {
  const { host, next, swap } = await openCrowded('host', 'Noor')
  expect(await swap('Noor')).toBe('table-full')
  expect(await swap()).toBe('bad-message')
  expect(await host.send({ type: 'swap', plays: 'p99', sitsOut: 'p1' })).toBe('no-such-person')
  expect(next()).toEqual(NAMES)
  await swap('Noor', 'Mei')
  expect(await swap('Noor', 'Tom')).toBe('not-now')
  expect(next()).toEqual(replacing({ Mei: 'Noor' }))
})

test('Someone who is benched beside a free seat sits out one game', async () => {
  const { host, next, swap, play } = await openCrowded('host')
  await swap(undefined, 'Tom')
  await play()
  expect([host.room.seats.length, next().at(-1)]).toEqual([7, 'Tom'])
})

test('The first out give their seats to the line, and go to its end in that order', async () => {
  const { host, next, line, play } = await openCrowded('first-out', 'Noor', 'Ivy')
  const [first, second] = await play()
  const expected = [replacing({ [first]: 'Noor', [second]: 'Ivy' }), [first, second]]
  expect([next(), line()]).toEqual(expected)
  await host.send({ type: 'end-game' })
  expect([namesOf(host.room.seats), line()]).toEqual(expected)
  await host.send({ type: 'start' })
  expect([namesOf(host.room.seats), line()]).toEqual(expected)
})

test('With the longest waiting playing, each of ten sits out once in five games', async () => {
  const { line, play } = await openCrowded('longest-waiting', 'Noor', 'Ivy')
  const satOut = []
  for (let game = 1; game <= 5; game++) {
    satOut.push(...line())
    await play(game)
  }
  expect(satOut.sort()).toEqual([...NAMES, 'Noor', 'Ivy'].sort())
})

test('A game that is given up rotates nobody', async () => {
  const { host, next } = await openCrowded('longest-waiting', 'Noor')
  await host.send({ type: 'start' })
  await host.send({ type: 'end-game' })
  expect(next()).toEqual(NAMES)
})

test('A locked phone keeps its place in line, and takes its turn when it wakes, even after a restart', async () => {
  const { table, host, phones, line, play } = await openCrowded('first-out', 'Noor')
  const { token } = table.host.room.state.watchers[0]
  const [first] = await play()
  phones[0].close()
  await host.until(({ room }) => room.watchers[0].away)
  await host.send({ type: 'end-game' })
  expect([namesOf(host.room.seats), line()]).toEqual([NAMES, ['Noor']])

  await table.restart()
  const noor = await table.connect({ token })
  expect(namesOf(noor.room.seats)).toEqual(replacing({ [first]: 'Noor' }))
})

test('Someone whom the host brings in is dealt in although their phone is locked', async () => {
  const { host, phones, line, swap } = await openCrowded('host', 'Noor', 'Ivy')
  phones[0].close()
  await host.until(({ room }) => room.watchers[0].away)
  expect(line()).toEqual(['Noor', 'Ivy'])
  await swap('Noor', 'Gus')
  await host.send({ type: 'start' })
  expect([namesOf(host.room.seats), namesOf(host.room.watchers)]).toEqual([replacing({ Gus: 'Noor' }), ['Ivy', 'Gus']])
})
