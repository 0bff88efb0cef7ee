import fs from 'node:fs'
import { open as openFile } from 'node:fs/promises'
import { syncBuiltinESMExports } from 'node:module'
import { join } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { History, savedTable } from '../../electron/host'
import { journalFile, journalNumbers, savesIn } from '../../electron/host/saves/files'
import { LAST_SHOT, recordedGame, SHOWDOWN } from '../evening/games'
import { systemError } from '../support/system'
import { DODGE, fakeClock, folder, open, SHOOT, SHOOTOUT } from './support'

/** `atomically` takes its functions from `fs` when it is loaded, so the disk is replaced before that. */
const disk = await vi.hoisted(async () => {
  const { default: fs } = await import('node:fs')
  const disk = { takes: Infinity }
  const { writeSync } = fs
  fs.writeSync = (descriptor, bytes, ...rest) => {
    if (disk.takes === 0) throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' })
    return disk.takes === Infinity ? writeSync(descriptor, bytes, ...rest) : writeSync(descriptor, bytes, 0, disk.takes)
  }
  return disk
})

function mendDisk() {
  disk.takes = Infinity
  vi.restoreAllMocks()
  syncBuiltinESMExports()
}
afterEach(mendDisk)

/** Root may read everything, so the refusal is acted. */
function forbid(method, forbidden) {
  const real = fs[method]
  vi.spyOn(fs, method).mockImplementation((path, ...rest) => {
    if (forbidden.includes(path)) throw systemError('EACCES')
    return real(path, ...rest)
  })
  syncBuiltinESMExports()
}

async function failFlushesOf(isHit) {
  const handle = await openFile('package.json')
  await handle.close()
  vi.spyOn(Object.getPrototypeOf(handle), 'sync').mockImplementation(async function () {
    if (isHit(await this.stat())) throw systemError('EIO')
  })
}

const journals = (dataDir) => journalNumbers(dataDir).map((number) => journalFile(dataDir, number))
const finish = (table) => LAST_SHOT.forEach((step) => table.play(step))
const filed = (table) => new History(table.dataDir).page(0).entries.map(({ id, problem }) => problem ?? id)

/** Lets the fake clock run, and the real disk answer, until the host's notices are these. */
function expectNotices(table, notices) {
  const soon = () => vi.advanceTimersByTime(1000) && table.host.status().notices.toSorted()
  return expect.poll(soon, { timeout: 30_000, interval: 10 }).toEqual(notices)
}

async function savedShootout() {
  const table = await open({ dataDir: folder(), position: SHOOTOUT, steps: ['0 play bang at 1'] })
  await table.host.close()
  return table.dataDir
}

test.each([
  ['journal', 'readFileSync', journals],
  ['folder', 'readdirSync', (dataDir) => [savesIn(dataDir)]],
])('A %s that cannot be read stops the host with its name, and opens once it can', async (_, method, pathsIn) => {
  const dataDir = await savedShootout()
  const [before, [path]] = [fs.readdirSync(savesIn(dataDir)), pathsIn(dataDir)]
  forbid(method, pathsIn(dataDir))
  expect(savedTable(dataDir)).toEqual({ kind: 'unreadable', path, code: 'EACCES' })
  for (const resume of [true, false]) await expect(open({ dataDir, resume })).rejects.toThrow(/\(EACCES\)/)
  mendDisk()
  expect(fs.readdirSync(savesIn(dataDir))).toEqual(before)
  expect((await open({ dataDir })).view().waiting).toEqual([1])
})

test('An older journal that cannot be read, or is damaged, outlasts any number of starts', async () => {
  const dataDir = await savedShootout()
  const [damaged, unreadable] = journals(dataDir)
  fs.writeFileSync(damaged, fs.readFileSync(damaged, 'utf8'), 'utf16le')
  const table = await open({ dataDir })
  forbid('readFileSync', [unreadable])
  for (let restart = 0; restart < 4; restart++) await table.restart()
  await table.host.close()
  expect(journals(dataDir).slice(2)).toEqual([damaged, unreadable])
})

test('A history that cannot be read is not passed off as empty', () => {
  const dataDir = folder()
  forbid('readdirSync', [join(dataDir, 'history')])
  expect(() => new History(dataDir).page(0)).toThrow('EACCES')
})

test('A game that ends on a full disk is filed once there is room, though the table has moved on', async () => {
  fakeClock()
  const table = await open({ position: SHOWDOWN })
  const { id } = table.host.room.match
  disk.takes = 0
  finish(table)
  table.host.command({ type: 'end-game' })
  await expectNotices(table, ['history-failed', 'save-failed'])
  expect([filed(table), table.host.isSaved]).toEqual([[], false])
  mendDisk()
  await expectNotices(table, [])
  expect([filed(table), table.host.isSaved]).toEqual([[id], true])
})

test('Room that is made just before the host stops is used, for the save and the history', async () => {
  fakeClock()
  const table = await open({ position: SHOWDOWN })
  disk.takes = 0
  finish(table)
  await expectNotices(table, ['history-failed', 'save-failed'])
  mendDisk()
  await table.host.close()
  expect([filed(table), savedTable(table.dataDir).playing]).toEqual([[table.host.room.match.id], false])
})

test('A game that the history refused outlasts the next deal, a restart and a new table, and is filed once', async () => {
  fakeClock()
  const dataDir = folder()
  const table = await open({ dataDir, position: SHOWDOWN })
  const { id } = table.host.room.match
  fs.writeFileSync(join(dataDir, 'history'), 'a file in the way')
  finish(table)
  for (const type of ['start', 'end-game', 'add-bot']) table.host.command({ type })
  await table.restart()
  await expectNotices(table, ['history-failed'])
  await table.host.close()

  fs.rmSync(join(dataDir, 'history'))
  const fresh = await open({ dataDir, resume: false })
  await fresh.restart(() => {
    expect(filed(fresh)).toEqual([id])
    new History(dataDir).remove(id)
  })
  expect(filed(fresh)).toEqual([])
})

test('A disk that is too full for the lock’s text still keeps a second host out', async () => {
  const { writeFileSync } = fs
  vi.spyOn(fs, 'writeFileSync').mockImplementation((path, text) => {
    writeFileSync(path, text.slice(0, 5))
    if (text) throw systemError('ENOSPC')
  })
  syncBuiltinESMExports()
  const dataDir = folder()
  const table = await open({ dataDir })
  expect(table.host.status().notices).toEqual(['save-failed'])
  await expect(open({ dataDir })).rejects.toMatchObject({ code: 'already-running' })

  mendDisk()
  await table.host.close()
  expect(fs.readdirSync(savesIn(dataDir))).toEqual(['table-1.journal'])
})

test('Half a game is not left in the history by a disk that is almost full', async () => {
  const dataDir = folder()
  const record = recordedGame()
  disk.takes = 100
  await expect(new History(dataDir).add(record)).rejects.toThrow('only a part')
  expect(filed({ dataDir })).toEqual([])
})

test('A failed flush of a finished game is reported, and made good', async () => {
  fakeClock()
  const table = await open({ position: SHOWDOWN })
  await failFlushesOf((stats) => stats.isFile())
  finish(table)
  await expectNotices(table, ['history-failed'])
  mendDisk()
  await expectNotices(table, [])
})

test.skipIf(process.platform === 'win32')(
  "While the saves' folder cannot be flushed the warning stays up, and the tries do not pile up",
  async () => {
    fakeClock()
    await failFlushesOf((stats) => stats.isDirectory())
    const table = await open()
    await expectNotices(table, ['save-failed'])
    const changes = []
    table.host.onStatus(({ notices }) => changes.push(notices))
    const tries = () => vi.advanceTimersByTime(1000) && journalNumbers(table.dataDir)[0]
    await expect.poll(tries, { timeout: 30_000, interval: 10 }).toBeGreaterThan(8)
    await table.host.close()
    expect([changes, journals(table.dataDir).length]).toEqual([[], 2])
  },
)

test('A saves folder that is removed in mid-game is made again by the next move, with its lock', async () => {
  const table = await open({ position: SHOOTOUT })
  table.move(0, SHOOT)
  fs.rmSync(savesIn(table.dataDir), { recursive: true })
  table.move(1, DODGE)
  expect(savedTable(table.dataDir)).toMatchObject({ kind: 'saved', playing: true })
  await expect(open({ dataDir: table.dataDir })).rejects.toMatchObject({ code: 'already-running' })
  const { log } = await table.connect()
  await table.restart()
  expect([(await table.connect()).log, table.host.status().notices]).toEqual([log, []])
})

test('So is a whole data folder that is removed while nobody moves', async () => {
  fakeClock()
  const table = await open({ position: SHOOTOUT })
  await table.restart()
  vi.advanceTimersByTime(1000)
  fs.rmSync(table.dataDir, { recursive: true })
  vi.advanceTimersByTime(2000)
  expect(savedTable(table.dataDir)).toMatchObject({ kind: 'saved', playing: true })
})
