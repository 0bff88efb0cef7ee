import { once } from 'node:events'
import { mkdirSync, readdirSync, utimesSync, writeFileSync } from 'node:fs'
import { createServer, Server } from 'node:net'
import { join } from 'node:path'
import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { savesIn } from '../../electron/host/saves/files'
import { listen } from '../../electron/host/server/listen'
import { Client } from '../../scripts/hosting/client'
import { ownPort } from '../../scripts/hosting/own-port'
import { openPoll } from '../../scripts/hosting/wires'
import { lacks } from '../support/needs'
import { systemError } from '../support/system'
import { arrive, folder, open, SHOOTOUT } from './support'

afterEach(() => void vi.restoreAllMocks())

async function anotherProgram(port = 0) {
  const server = createServer((socket) => socket.destroy())
  await once(server.listen(port, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  return { port: server.address().port, quit: () => once(server.close(), 'close') }
}

/** A game whose port another program has taken while the host was stopped. */
async function movedTable() {
  const table = await open({ position: SHOOTOUT })
  let other
  await table.restart(async () => (other = await anotherProgram(table.port)))
  return { table, other, laptop: await table.connect({ host: true }) }
}

test('Of several hosts that start at once, one gets the folder and the others are told so', async () => {
  const dataDir = folder()
  const starts = await Promise.allSettled(Array.from({ length: 5 }, () => open({ dataDir })))
  expect(starts.map(({ reason }) => reason?.code ?? 'hosting').sort()).toEqual([
    ...Array(4).fill('already-running'),
    'hosting',
  ])
})

test('A host that crashed while starting keeps nobody out, even if its process id is in use again', async () => {
  const dataDir = folder()
  const left = join(savesIn(dataDir), `starting-${process.pid}-abc.lock`)
  mkdirSync(savesIn(dataDir))
  writeFileSync(left, '')
  utimesSync(left, 1, 1)
  await open({ dataDir })
  expect(readdirSync(savesIn(dataDir)).sort()).toEqual(['host.lock', 'table-1.journal'])
})

test("A host that runs as another user keeps its folder, though it can't be signalled", async () => {
  const { dataDir } = await open()
  vi.spyOn(process, 'kill').mockImplementation(() => {
    throw systemError('EPERM')
  })
  await expect(open({ dataDir })).rejects.toMatchObject({ code: 'already-running' })
})

test('A table that had to move says so, and phones find their seats at the old port once it is free', async () => {
  const { table, other, laptop } = await movedTable()
  expect([laptop.room.movedFrom, table.host.port === table.port]).toEqual([table.port, false])
  await other.quit()
  await laptop.until(({ room }) => !room.movedFrom)
  const mei = await Client.connect(table.url, { token: table.tokens[0] })
  const tom = await Client.connect(table.url, { token: table.tokens[1], wire: openPoll })
  expect([mei.view.me.seat, tom.view.me.seat]).toEqual([0, 1])

  const { port } = table.host
  await table.restart()
  const again = await Client.connect(table.url, { token: table.tokens[0] })
  expect([again.view.me.seat, again.room.movedFrom, table.host.port]).toEqual([0, undefined, port])
})

test('The move is told until everyone has their seat again, and is then forgotten', async () => {
  const { table, laptop } = await movedTable()
  await table.restart()
  const host = await table.connect({ host: true })
  for (const { id } of laptop.room.seats) {
    expect(host.room.movedFrom).toBe(table.port)
    await (await arrive(table)).send({ type: 'claim', person: id })
    await host.catchUp()
    await host.send({ type: 'answer-claim', claim: host.room.host.claims[0].id, approve: true })
  }
  expect(host.room.movedFrom).toBeUndefined()
  await host.send({ type: 'pause', on: true })
  await table.restart()
  expect(table.host.status().movedFrom).toBeUndefined()
})

test('A port on which something answers at 127.0.0.1 is skipped, where the system would share it', async ({ skip }) => {
  skip(lacks('linux'))
  // Linux shares a port between two loopback addresses as macOS does between every address and one.
  const real = Server.prototype.listen
  vi.spyOn(Server.prototype, 'listen').mockImplementation(function (place, ...rest) {
    return real.call(this, place.host === '0.0.0.0' ? { ...place, host: '127.0.0.2' } : place, ...rest)
  })
  const [busy, free] = [await anotherProgram(), await ownPort()]
  const listener = await listen('0.0.0.0', [busy.port, free])
  await listener.close()
  expect(listener.port).toBe(free)
  await expect(listen('0.0.0.0', [busy.port])).rejects.toThrow(`Port ${busy.port} is already in use`)
})
