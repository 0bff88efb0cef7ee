import fc from 'fast-check'
import fs from 'node:fs'
import { expect, onTestFinished, test, vi } from 'vitest'
import { savedTable } from '../../electron/host'
import { journalFile, journalNumbers, savesIn } from '../../electron/host/saves/files'
import { decodeLine, encodeLine } from '../../electron/host/saves/lines'
import { NAMES } from '../support/host'
import { DODGE, fakeClock, folder, namesOf, open, playOut, SHOOT, SHOOTOUT } from './support'

const journals = (dataDir) => journalNumbers(dataDir).map((number) => journalFile(dataDir, number))
const edit = (file, change) => fs.writeFileSync(file, change(fs.readFileSync(file, 'utf8')))
const eachLine = (change) => (text) =>
  text.replace(/.+\n/g, (line) => encodeLine(JSON.stringify(change(decodeLine(line)))))

function spyOnDisk(method) {
  const spy = vi.spyOn(fs, method)
  onTestFinished(() => spy.mockRestore())
  return spy
}

/** A shot and its dodge, then a restart with the newest journal changed. */
async function restartedAfter(change) {
  const table = await open({ position: SHOOTOUT })
  table.move(0, SHOOT)
  table.move(1, DODGE)
  await table.restart(() => edit(journals(table.dataDir)[0], change))
  return { table, host: await table.connect({ seat: 0, host: true }) }
}

test('A restart keeps the port, the key, the seats, the prompt and the log', async () => {
  const table = await open({ position: SHOOTOUT, steps: ['0 play bang at 1'], settings: { hints: false } })
  table.host.command({ type: 'pause', on: true })
  const before = await table.connect({ seat: 1, host: true })
  await table.restart()
  const after = await table.connect({ seat: 1, hostKey: table.hostKey })
  expect([after.room, after.game, after.log]).toEqual([before.room, before.game, before.log])
  expect(savedTable(table.dataDir)).toMatchObject({ kind: 'saved', playing: true, players: NAMES.slice(0, 4) })
})

test('A move is in the journal before any screen is sent it', async () => {
  const table = await open({ position: SHOOTOUT })
  const savedWhenSent = []
  const send = () => savedWhenSent.push(fs.readFileSync(journals(table.dataDir)[0], 'utf8').includes('"attack"'))
  table.host.inbox.receive(table.host.inbox.connect({ send, close() {} }), { type: 'hello', protocol: 1 })
  table.move(0, SHOOT)
  expect(savedWhenSent).toEqual([false, true])
})

test('A move is flushed to the disk within a second, and an idle table leaves the disk alone', async () => {
  const wait = fakeClock()
  const table = await open({ position: SHOOTOUT })
  const tv = await table.connect()
  const fsync = spyOnDisk('fsync')
  const flushed = new Promise((resolve) => fsync.mockImplementation((_, done) => resolve(done(null))))
  table.move(0, SHOOT)
  await wait(1000, tv)
  await flushed
  await wait(20_000, tv)
  expect(fsync).toHaveBeenCalledTimes(1)
})

test('A flush that fails warns the host, and the save is written again though nobody moves', async () => {
  const wait = fakeClock()
  const table = await open({ position: SHOOTOUT })
  const tv = await table.connect({ host: true })
  const fsync = spyOnDisk('fsync').mockImplementation((_, done) => done(new Error('input/output error')))
  const noticesSoon = () => wait(600, tv).then(() => tv.room.host.notices)
  table.move(0, SHOOT)
  await expect.poll(noticesSoon, { timeout: 30_000 }).toEqual(['save-failed'])
  fsync.mockRestore()
  await expect.poll(noticesSoon, { timeout: 30_000 }).toEqual([])
})

test('Bots play on after a restart, and journals do not pile up', async () => {
  const table = await open({ names: NAMES, deal: 3, bots: [1, 2, 3, 4, 5, 6, 7] })
  for (let restart = 0; restart < 4; restart++) await table.restart()
  await playOut(await table.connect({ seat: 0 }))
  await table.restart()
  await table.host.close()
  expect(journals(table.dataDir)).toHaveLength(2)
  expect(savedTable(table.dataDir)).toMatchObject({ kind: 'saved', playing: false })
})

test('A journal that has grown is compacted, and the history is whole', async () => {
  const table = await open({ position: SHOOTOUT, steps: ['0 play bang at 1'] })
  const [first] = journals(table.dataDir)
  for (let change = 0; change < 1500; change++) table.host.command({ type: 'lock', on: change % 2 === 0 })
  table.move(1, DODGE)
  const { log } = await table.connect()
  expect(journals(table.dataDir)[0]).not.toBe(first)
  await table.restart()
  expect((await table.connect()).log).toEqual(log)
})

test.each([
  ['torn', (text) => text.slice(0, -100)],
  ['corrupt', (text) => text.replace(/"life":4(?!.*\n.)/s, '"life":9')],
  [
    'whole but impossible',
    eachLine((line) => (line.match?.state.players[1].moves ? { ...line, match: { ...line.match, state: {} } } : line)),
  ],
])('A save whose last line is %s falls back to the state before, and says so', async (_, damage) => {
  const { host } = await restartedAfter(damage)
  expect([host.room.host.notices, host.view.waiting, host.log.at(-1).type]).toEqual([['save-recovered'], [1], 'attack'])
  await host.send({ type: 'dismiss-notices' })
  expect(host.room.host.notices).toEqual([])
})

test('When the newest journal is of no use, the one before it is opened', async () => {
  const { host } = await restartedAfter(() => '\0'.repeat(4096))
  expect([host.room.host.notices, namesOf(host.room.seats)]).toEqual([['save-recovered'], NAMES.slice(0, 4)])
})

test('When no journal is of any use, the table is fresh and says so', async () => {
  const table = await open({ position: SHOOTOUT })
  await table.restart(() => {
    for (const file of journals(table.dataDir)) edit(file, () => 'junk')
    expect(savedTable(table.dataDir)).toEqual({ kind: 'lost' })
  })
  expect(table.host.status()).toMatchObject({ playing: false, notices: ['save-lost'] })
})

test('A save with unknown fields, a BOM and CRLF opens as it is', async () => {
  const withMore = eachLine((line) => ({ ...line, later: 1, table: line.table && { ...line.table, later: 1 } }))
  const { host } = await restartedAfter((text) => `\ufeff${withMore(text).replaceAll('\n', '\r\n')}`)
  expect([host.room.host.notices, host.view.waiting]).toEqual([[], [0]])
})

test('A save from a newer version is refused, and stays untouched however much is played', async () => {
  const table = await open({ position: SHOOTOUT })
  const [file] = journals(table.dataDir)
  await table.restart(() => {
    edit(
      file,
      eachLine((line) => (line.version ? { ...line, version: 3 } : line)),
    )
    expect(savedTable(table.dataDir)).toEqual({ kind: 'newer' })
  })
  const bytes = fs.readFileSync(file)
  expect(table.host.status()).toMatchObject({ playing: false, notices: ['save-newer'] })
  table.host.seat('Ada')
  for (let restart = 0; restart < 3; restart++) await table.restart()
  expect([fs.readFileSync(file), namesOf(table.host.room.state.seats)]).toEqual([bytes, ['Ada']])
})

test('A fresh table can be opened in place of the saved one, and the old secrets open nothing', async () => {
  const dataDir = folder()
  expect(savedTable(dataDir)).toEqual({ kind: 'none' })
  const old = await open({ dataDir, position: SHOOTOUT })
  await expect(open({ dataDir })).rejects.toMatchObject({ code: 'already-running' })
  await old.close()
  const fresh = await open({ dataDir, resume: false })
  const { room, game } = await fresh.connect({ token: old.tokens[0], hostKey: old.hostKey })
  expect([room.seats, room.host, game]).toEqual([[], undefined, undefined])
})

test('A full disk warns the host, play goes on, and saving resumes by itself', async () => {
  const wait = fakeClock()
  const table = await open({ position: SHOOTOUT })
  const mei = await table.connect({ seat: 0, host: true })
  const { writeSync } = fs
  const disk = spyOnDisk('writeSync').mockImplementation(() => {
    throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' })
  })
  disk.mockImplementationOnce((descriptor, bytes) => writeSync(descriptor, bytes, 0, 50))
  expect(await mei.move(SHOOT)).toBeUndefined()
  await wait(10_000, mei)
  expect([mei.room.host.notices, mei.view.waiting]).toEqual([['save-failed'], [1]])
  expect(savedTable(table.dataDir)).toMatchObject({ playing: true })

  disk.mockRestore()
  await wait(2000, mei)
  await mei.until(({ room }) => room.host.notices.length === 0)
  await table.restart()
  expect([table.view().waiting, table.host.status().notices]).toEqual([[1], []])
})

test('However a journal is damaged, the host starts at a state that the game really had, or says that it cannot', async () => {
  const played = await open({ names: NAMES.slice(0, 4), deal: 5, bots: [1, 2, 3] })
  const mei = await played.connect({ seat: 0 })
  await playOut(mei)
  const whole = fs.readFileSync(journals(played.dataDir)[0])
  const place = fc.nat(whole.length - 1)
  const damages = fc.oneof(
    place.map((end) => whole.subarray(0, end)),
    fc.tuple(place, fc.nat(7)).map(([at, bit]) => Buffer.from(whole).fill(whole[at] ^ (1 << bit), at, at + 1)),
    fc.tuple(place, place).map(([from, to]) => Buffer.concat([whole.subarray(0, from), whole.subarray(to)])),
    place.map((at) => Buffer.from(whole).fill(0, at, Math.min(whole.length, at + 4096))),
    fc.uint8Array().map(Buffer.from),
  )
  const endsWithLine = (bytes) => [bytes.at(-1), whole[bytes.length]].includes('\n'.charCodeAt(0))
  const opensTruly = fc.asyncProperty(damages, async (bytes) => {
    const dataDir = folder()
    fs.mkdirSync(savesIn(dataDir))
    fs.writeFileSync(journalFile(dataDir, 1), bytes)
    const table = await open({ dataDir, pace: 'human' })
    table.host.suspend()
    const { log, room } = await table.connect({ token: played.tokens[0], host: true })
    await table.close()
    expect(log).toEqual(mei.log.slice(0, log.length))
    if (log.length === 0) expect(room.host.notices).toEqual(['save-lost'])
    else if (log.length < mei.log.length && !endsWithLine(bytes)) expect(room.host.notices).toEqual(['save-recovered'])
  })
  await fc.assert(opensTruly, { seed: 1, numRuns: 40 })
})
