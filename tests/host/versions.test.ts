import { Game, openEvents, randomStep, seededNumbers, seededRandom } from '@shared/engine'
import { replayText } from '@shared/evening'
import { RULE_BOOK } from '@shared/sets'
import { readFileSync } from 'node:fs'
import { expect, onTestFinished, test } from 'vitest'
import { readReplay } from '../../electron/host/evening/replay-file'
import { journalFile, journalNumbers } from '../../electron/host/saves/files'
import { startTestHost } from '../support/host'

const RELEASED = { sets: ['base', 'dodge-city'], variants: [], house: {} }
const LATER = [
  { sets: ['base', 'high-noon'] },
  { sets: ['base', 'bullet'] },
  { variants: ['shadows'] },
  { house: { offersThree: true } },
]

test.each(LATER)('A table is of version 1 until it chooses %j, and again once it has not', async (later) => {
  const table = await startTestHost({ settings: RELEASED })
  onTestFinished(() => table.close())
  async function greet(protocol) {
    const client = await table.connect({ hello: false })
    return { client, answer: await client.send({ type: 'hello', protocol }) }
  }
  function versions() {
    const journal = readFileSync(journalFile(table.dataDir, journalNumbers(table.dataDir)[0]), 'utf8')
    return [table.host.info().protocol, JSON.parse(journal.split('\n')[0].slice(9)).version]
  }
  const [old, current] = [await greet(1), await greet(2)]
  expect([old.answer, current.answer, ...versions()]).toEqual([undefined, undefined, 1, 1])

  table.host.command({ type: 'settings', settings: later })
  await old.client.until(({ isClosed }) => isClosed)
  await current.client.catchUp()
  expect(old.client.room.settings).toEqual(expect.objectContaining(RELEASED))
  expect(current.client.room.settings).toMatchObject(later)
  expect([(await greet(1)).answer, ...versions()]).toEqual(['update-guest', 2, 2])

  table.host.command({ type: 'settings', settings: RELEASED })
  expect([(await greet(1)).answer, ...versions()]).toEqual([undefined, 1, 1])
})

test.each([[{ sets: RELEASED.sets }, 1], ...LATER.map((later) => [later, 2]), [{ players: 2 }, 2]])(
  'A replay of %j is of version %i, and opens',
  (rules, version) => {
    const game = Game.deal(RULE_BOOK, { players: 4, ...rules, random: seededRandom(3) })
    const random = seededNumbers(3)
    while (game.waiting.length > 0) randomStep(game, random)
    const players = ['Mei', 'Tom', 'Priya', 'Omar'].map((name) => ({ id: name, name }))
    const events = openEvents(game.takeEvents())
    const text = replayText({ id: 'a', startedAt: 1, endedAt: 2, players, watchers: [], guesses: [], events })
    expect(JSON.parse(text).version).toBe(version)
    expect(readReplay(Buffer.from(text))).toHaveProperty('record.events.length', events.length)
  },
)
