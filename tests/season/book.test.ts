import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { History, SeasonBook } from '../../electron/host'
import { folder } from '../host/support'
import { fillHistory } from './history'

const MERGE = { merge: { from: 'May', into: 'Mei' } }
const bookOf = (dataDir: string) => new SeasonBook(dataDir, () => {})
const whole = (dataDir: string) => bookOf(dataDir).report(Infinity)
const filesIn = (path: string) => readdirSync(path).map((name) => [name, readFileSync(join(path, name), 'utf8')])

async function threeGames() {
  const dataDir = folder()
  await fillHistory(dataDir, [['Mei'], ['May'], ['Mei']])
  return dataDir
}

test('With no time to read, each report counts one more game, and the next start reads none', async () => {
  const dataDir = await threeGames()
  const book = bookOf(dataDir)
  for (const pending of [2, 1, 0]) expect(await book.report(0)).toMatchObject({ games: 3 - pending, pending })
  expect(await bookOf(dataDir).report(0)).toEqual(await book.report(0))
})

test('It follows games that are deleted or damaged, and does without its cache', async () => {
  const dataDir = await threeGames()
  const before = await whole(dataDir)
  writeFileSync(join(dataDir, 'season/cache.json'), '{"format":"sundown-season-cache","version":1,"games":[[')
  expect(await whole(dataDir)).toEqual(before)

  const history = new History(dataDir)
  const [newest, older] = history.stored()
  history.remove(newest.id)
  writeFileSync(older.path, 'torn')
  expect(await whole(dataDir)).toMatchObject({ games: 1, skipped: 1, pending: 0 })
})

test('A merge is stored and can be undone, and no game’s file changes', async () => {
  const dataDir = await threeGames()
  const [before, files] = [await whole(dataDir), filesIn(join(dataDir, 'history'))]
  expect(await bookOf(dataDir).changeNames(MERGE)).toBeUndefined()
  expect((await whole(dataDir)).people.filter(({ name }) => /^M/.test(name))).toMatchObject([{ name: 'Mei', games: 3 }])
  expect(await bookOf(dataDir).changeNames({ split: 'may' })).toBeUndefined()
  expect([await whole(dataDir), filesIn(join(dataDir, 'history'))]).toEqual([before, files])
})

test.each(['{"merges":[', '{"format":"sundown-season-names","version":2,"merges":[]}'])(
  'A names file that holds %s is reported and left alone',
  async (text) => {
    const dataDir = await threeGames()
    mkdirSync(join(dataDir, 'season'))
    writeFileSync(join(dataDir, 'season/names.json'), text)
    expect(await bookOf(dataDir).changeNames(MERGE)).toBe('names-unreadable')
    expect(await whole(dataDir)).toMatchObject({ games: 3, namesUnreadable: true })
    expect(readFileSync(join(dataDir, 'season/names.json'), 'utf8')).toBe(text)
  },
)

test('A names file of version 1 opens', async () => {
  const dataDir = await threeGames()
  mkdirSync(join(dataDir, 'season'))
  const text = '{"format":"sundown-season-names","version":1,"merges":[{"from":"May","into":"Mei"}]}'
  writeFileSync(join(dataDir, 'season/names.json'), text)
  expect((await whole(dataDir)).merges).toEqual([MERGE.merge])
})
