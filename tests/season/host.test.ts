import { freeFaces } from '@shared/company'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { History } from '../../electron/host'
import { LAST_SHOT, SHOWDOWN } from '../evening/games'
import { open } from '../host/support'
import { fillHistory } from './history'

const SHOW = { type: 'show-season', page: { picture: 'ratings' } } as const

async function tableWithSeason() {
  const table = await open({ names: ['Mei', 'Tom', 'Priya'] })
  await fillHistory(table.dataDir, [['快槍俠'], ['=1+1']])
  const headers = { Authorization: `Bearer ${table.hostKey}` }
  const ask = (body?: string) =>
    fetch(`${table.url}/season`, { headers, method: body === undefined ? 'GET' : 'POST', body })
  const asGuest = async (path: string, method = 'GET') => (await fetch(table.url + path, { method })).status
  return { table, ask, asGuest }
}

test('The season is the key holder’s, is open to read while on the TV, and leaves it at the deal', async () => {
  const { table, ask, asGuest } = await tableWithSeason()
  const [host, lent, tv] = [
    await table.connect({ host: true }),
    await table.connect({ seat: 1 }),
    await table.connect(),
  ]
  await host.send({ type: 'grant-host', person: lent.room.you, on: true })
  expect([await asGuest('/season'), await lent.send(SHOW)]).toEqual([403, 'not-host'])

  await host.send(SHOW)
  expect(await (await fetch(`${table.url}/season`)).json()).not.toHaveProperty('download')
  expect([await asGuest('/season'), await asGuest('/season', 'POST'), await asGuest('/season.csv')]).toEqual([
    200, 403, 403,
  ])
  await ask(JSON.stringify({ merge: { from: '=1+1', into: '快槍俠' } }))
  await tv.catchUp()
  expect(tv.evening.season).toEqual({ page: SHOW.page, revision: 1 })

  await host.send({ type: 'start' })
  expect([await asGuest('/season'), (await ask()).status, await host.send(SHOW)]).toEqual([403, 409, 'not-now'])
  await host.send({ type: 'end-game' })
  expect(host.evening.season).toBeUndefined()
})

test('The CSV downloads from a plain address', async () => {
  const { table, ask } = await tableWithSeason()
  const response = await fetch(table.url + (await (await ask()).json()).download)
  expect(response.headers.get('content-disposition')).toBe('attachment; filename="sundown-season.csv"')
  const text = Buffer.from(await response.arrayBuffer()).toString()
  expect([text[0], text.includes('\r\n"快槍俠",'), text.includes(`\r\n"'=1+1",`)]).toEqual(['\ufeff', true, true])
})

test('A change of names that makes no sense is refused, and changes nothing', async () => {
  const { ask } = await tableWithSeason()
  for (const body of [
    '',
    '{',
    'null',
    '{"merge":{"from":1,"into":"Tom"}}',
    JSON.stringify({ split: 'x'.repeat(5000) }),
  ]) {
    const response = await ask(body)
    expect([response.status, await response.json()]).toEqual([422, { refusal: 'bad-request' }])
  }
  expect((await (await ask()).json()).merges).toEqual([])
})

test('A game is filed with its faces and options, and the season shows each person’s latest face', async () => {
  const table = await open({ position: { ...SHOWDOWN, options: { characters: 'random' } } })
  await fillHistory(table.dataDir, [['Mei']])
  const mei = await table.connect({ seat: 0 })
  const [face] = freeFaces(mei.room.seats)
  await mei.send({ type: 'face', face })
  for (const step of LAST_SHOT) table.play(step)
  await mei.catchUp()
  const history = new History(table.dataDir)
  const filed = JSON.parse(readFileSync(history.stored()[0].path, 'utf8'))
  expect([filed.players[0].face, filed.options.characters]).toEqual([face, 'random'])

  const headers = { Authorization: `Bearer ${table.hostKey}` }
  const { people } = await (await fetch(`${table.url}/season`, { headers })).json()
  expect(people.find(({ name }) => name === 'Mei')).toMatchObject({ games: 2, face })
})
