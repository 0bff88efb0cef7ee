import { expect, test } from 'vitest'
import { History } from '../../electron/host'
import { fakeClock, open } from '../host/support'
import { LAST_SHOT, recordedGame, SHOWDOWN } from './games'

async function finishedTable() {
  const table = await open({ position: SHOWDOWN })
  for (const step of LAST_SHOT) table.play(step)
  return table
}

test('A TV’s place in a replay reaches the remote and the next TV, unless it is stale or a phone sent it', async () => {
  const table = await finishedTable()
  const [host, tv, guest] = [
    await table.connect({ host: true }),
    await table.connect(),
    await table.connect({ seat: 1 }),
  ]
  const game = host.game.id
  await host.send({ type: 'screen', game, show: 'replay' })
  const progress = { type: 'progress', game, show: 'replay', presses: 0, position: 9, paused: true, speed: 2 }
  expect(await tv.send(progress)).toBeUndefined()
  for (const stale of [{ presses: 1 }, { game: 'other' }, { show: 'recap' }]) {
    expect(await tv.send({ ...progress, position: 1, ...stale })).toBe('not-now')
  }
  expect(await guest.send({ ...progress, position: 1 })).toBe('not-now')
  const reloaded = await table.connect()
  expect(reloaded.evening.screening).toEqual({ game, show: 'replay', presses: 0, position: 9, paused: true, speed: 2 })
})

test('A screen that connects during the lesson is told how much of it has passed', async () => {
  const pass = fakeClock()
  const table = await open()
  const host = await table.connect({ host: true })
  await host.send({ type: 'show', showing: 'how-to-play' })
  await pass(9000, host)
  expect([host.room.shownMs, (await table.connect()).room.shownMs]).toEqual([0, 9000])
})

test('A replay downloads from a plain address, and that of a past game opens only that game', async () => {
  const table = await finishedTable()
  const [old, other] = [recordedGame({ seed: 1 }), recordedGame({ seed: 2 })]
  for (const record of [old, other]) await new History(table.dataDir).add(record)
  const get = (path, headers) => fetch(table.url + path, { headers })
  const { entries } = await (await get('/replays', { authorization: `Bearer ${table.hostKey}` })).json()
  const { download } = entries.find(({ id }) => id === old.id)
  expect(download).not.toContain(table.hostKey)

  const latest = (await table.connect()).game.id
  for (const [path, id] of [
    [download, old.id],
    [`/replays/${latest}?download`, latest],
  ]) {
    const response = await get(path)
    expect(response.headers.get('content-disposition')).toMatch(/^attachment; filename="sundown-[\d-]{15}\.json"$/)
    expect((await response.json()).id).toBe(id)
  }
  for (const path of [download.replace(old.id, other.id), `/replays/${old.id}?download`, '/replays?download']) {
    expect((await get(path)).status).toBe(403)
  }
  expect((await fetch(table.url + download, { method: 'DELETE' })).status).toBe(403)
})
