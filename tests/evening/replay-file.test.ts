import { MAX_REPLAY_BYTES, recapOf, replayText } from '@shared/evening'
import { SET_IDS } from '@shared/sets/facts'
import fc from 'fast-check'
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { open } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { History, readReplay } from '../../electron/host'
import { eventText } from '../../renderer/story'
import { EMPTY_SCENE, sceneAfter } from '../../renderer/table/staging/scene'
import { folder } from '../host/support'
import { speak } from '../i18n/speak'
import { share } from '../support/share'
import { recordedGame } from './games'

const FIXTURES = 'tests/fixtures/history'
const record = recordedGame({ players: 4, seed: 7, names: ['Zoë', '快槍俠', '<b>{x}</b>', 'Tom 🤠'], guessers: 2 })
const text = replayText(record)
const pretty = JSON.stringify(JSON.parse(text), null, '\t').replaceAll('\n', '\r\n')

function edited(change) {
  const file = JSON.parse(text)
  change(file)
  return Buffer.from(JSON.stringify(file))
}
const indexOf = (type) => record.events.findIndex((event) => event.type === type)

test('Whole games of every size, with every set, are read back exactly as they were written', () => {
  for (let seed = 0; seed < share(6, 18); seed++) {
    const level = seed % 3 ? 'easy' : 'random'
    const game = recordedGame({ players: 3 + (seed % 6), seed, level, sets: SET_IDS, guessers: 3 })
    expect(readReplay(Buffer.from(replayText(game)))).toEqual({ record: game })
  }
})

test.each([
  ['a byte order mark', Buffer.from(`\ufeff${text}`)],
  ['tabs and CRLF', Buffer.from(pretty)],
  ['UTF-16', Buffer.from(`\ufeff${pretty}`, 'utf16le')],
  ['UTF-16 with no mark', Buffer.from(text, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ['fields that this version does not know', edited((file) => (file.mood = file.events[3].mood = 'tense'))],
])('A file that was saved again with %s opens unchanged', (_, bytes) => {
  expect(readReplay(bytes)).toEqual({ record })
})

test.each([
  ['empty', Buffer.from(' \r\n')],
  ['oversized', Buffer.alloc(MAX_REPLAY_BYTES + 1, ' ')],
  ['foreign', Buffer.from('{ "name": "a package" }')],
  ['foreign', Buffer.from('["sundown-replay"]')],
  ['foreign', readFileSync('resources/icon.png')],
  ['foreign', readFileSync('tests/fixtures/saves/v1-lobby.journal')],
  ['newer', edited((file) => Object.assign(file, { version: 3, events: 'in another shape' }))],
  ['broken', Buffer.from(text.slice(0, 5000))],
  ['encoding', Buffer.from(text.replace(/[^\0-\xff]/g, '?'), 'latin1')],
  ['unfinished', edited((file) => file.events.pop())],
])('A file that is %s is named so', (problem, bytes) => {
  expect(readReplay(bytes)).toEqual({ problem })
})

test.each([
  ['version', (file) => delete file.version],
  ['players.1.name', (file) => (file.players[1].name = 'x'.repeat(17))],
  ['players', (file) => (file.players[1].id = file.players[0].id)],
  ['startedAt', (file) => (file.startedAt = 1e300)],
  ['guesses.0', (file) => (file.guesses[0].by = 'nobody')],
  ['events.0.seats', (file) => file.players.pop() && (file.guesses = [])],
  [`events.${indexOf('turn')}.seat`, (file) => (file.events[indexOf('turn')].seat = 4)],
  [`events.${indexOf('character')}.life`, (file) => (file.events[indexOf('character')].life = 1e9)],
  [`events.${indexOf('character')}.character`, (file) => (file.events[indexOf('character')].character = 'constructor')],
  [`events.${indexOf('play')}.card`, (file) => (file.events[indexOf('play')].card = '<img src=x>')],
  [`events.${indexOf('cards')}`, (file) => (file.events[indexOf('cards')].count = 400)],
  [`events.${record.events.length}`, (file) => file.events.push({ type: 'turn', seat: 0 })],
])('Damage at %s is named by its place', (where, change) => {
  expect(readReplay(edited(change))).toEqual({ problem: 'damaged', where })
})

test('Whatever one value is changed to, the file is refused, or it can be told and staged to its end', async () => {
  await speak('en')
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.integer({ min: -1, max: 9 }),
    fc.constantFrom('new-card/2H', 'newcomer', undefined),
  )
  const outcomes = new Set()
  const change = fc.property(fc.nat(record.events.length - 1), fc.nat(), value, (index, field, value) => {
    const reading = readReplay(
      edited(({ events }) => {
        const keys = Object.keys(events[index])
        events[index][keys[field % keys.length]] = value
      }),
    )
    outcomes.add('record' in reading)
    if (!('record' in reading)) return
    expect(recapOf(reading.record).parts).toHaveLength(4)
    expect(reading.record.events.reduce(sceneAfter, EMPTY_SCENE).board.winners).toBeDefined()
    expect(eventText(reading.record.events[index], { nameOf: String })).not.toContain('undefined')
  })
  fc.assert(change, { seed: 1, numRuns: 200 })
  expect(outcomes.size).toBe(2)
})

test('The history of version 1 is still listed, opened and scored as it was', () => {
  const dataDir = folder()
  cpSync(FIXTURES, join(dataDir, 'history'), { recursive: true })
  const history = new History(dataDir)
  const { total, entries } = history.page(0)
  const { readers, awards, timeline } = recapOf(history.read(entries[0].id).record)
  expect({
    total,
    players: entries[0].players.map(({ name }) => name).join(),
    winners: entries[0].board.winners.join(),
    turns: timeline.turns.length,
    points: readers.map(({ points }) => points).join(),
    awards: awards.map(({ kind }) => kind).join(),
  }).toMatchInlineSnapshot(`
    {
      "awards": "disguise,barrel,dodger",
      "players": "Zoë,快槍俠,Priya,Omar,Lena",
      "points": "274,242",
      "total": 1,
      "turns": 17,
      "winners": "0,2",
    }
  `)
})

test('The history pages from the newest, lists a bad file with its cause, and deletes only what it is told to', async () => {
  const dataDir = folder()
  const history = new History(dataDir)
  expect(history.page(0)).toEqual({ total: 0, entries: [] })
  for (let game = 1; game <= 11; game++) await history.add({ ...record, id: `g${game}`, startedAt: game })
  writeFileSync(join(dataDir, 'history', '50-torn.json'), text.slice(0, 99))
  writeFileSync(
    join(dataDir, 'history', '60-later.json'),
    edited((file) => (file.version = 3)),
  )
  writeFileSync(join(dataDir, 'history', 'notes.txt'), 'mine')

  const listed = (from) => history.page(from).entries.map(({ id, problem }) => problem ?? id)
  expect(listed(0).slice(0, 4)).toEqual(['newer', 'broken', 'g11', 'g10'])
  expect(listed(10)).toEqual(['g3', 'g2', 'g1'])
  for (const id of ['g1', 'torn', '../history', 'notes']) history.remove(id)
  expect([history.page(0).total, history.read('g1')]).toEqual([11, { problem: 'unreadable' }])
  expect(readdirSync(join(dataDir, 'history'))).toContain('notes.txt')
})

test('A stored game is flushed to the disk with its folder, and only its owner may read it', async () => {
  const handle = await open('package.json')
  await handle.close()
  const flushed = []
  const sync = vi.spyOn(Object.getPrototypeOf(handle), 'sync').mockImplementation(async function () {
    flushed.push((await this.stat()).ino)
  })
  onTestFinished(() => sync.mockRestore())

  const dataDir = folder()
  await new History(dataDir).add({ ...record, id: 'g', startedAt: 1 })
  const [file, parent] = ['history/1-g.json', 'history'].map((path) => statSync(join(dataDir, path)))
  expect(flushed).toContain(file.ino)
  if (process.platform === 'win32') return
  expect(flushed).toContain(parent.ino)
  expect(file.mode & 0o777).toBe(0o600)
})

test.each(readdirSync(`${FIXTURES}-2`))('The stored game %s of version 2 opens whole', (name) => {
  const bytes = readFileSync(join(`${FIXTURES}-2`, name))
  const { format, version, ...stored } = JSON.parse(bytes.toString())
  expect([format, version]).toEqual(['sundown-replay', 2])
  expect(readReplay(bytes)).toEqual({ record: stored })
  expect(recapOf(stored).parts.some(({ won }) => won)).toBe(true)
})
