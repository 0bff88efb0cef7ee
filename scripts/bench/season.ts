import { openEvents, type EventRecord } from '@shared/engine'
import { SET_IDS } from '@shared/sets/facts'
import { rmSync } from 'node:fs'
import { History, SeasonBook } from '../../electron/host'
import { playGame } from '../games/play-game'
import { quantile } from '../support/statistics'
import { temporaryFolder } from '../support/temporary-folder'

const GAMES = 1000
const DIFFERENT_GAMES = 25
const PLAYERS = 7
const PEOPLE = 20
const OPENINGS = 5

function eventsOf(seed: number) {
  const records: EventRecord[] = []
  playGame({
    players: PLAYERS,
    sets: [...SET_IDS],
    seed,
    botFor: () => 'easy',
    afterMove: (_, more) => records.push(...more),
  })
  return openEvents(records)
}

async function fillHistory(dataDir: string): Promise<void> {
  const games = Array.from({ length: DIFFERENT_GAMES }, (_, seed) => eventsOf(seed + 1))
  const history = new History(dataDir)
  for (let game = 0; game < GAMES; game++) {
    const players = Array.from({ length: PLAYERS }, (_, seat) => ({
      id: `p${seat}`,
      name: `Guest ${(game + 3 * seat) % PEOPLE}`,
    }))
    const events = games[game % DIFFERENT_GAMES] ?? []
    await history.add({ id: `g${game}`, startedAt: game, endedAt: game, players, watchers: [], guesses: [], events })
  }
}

/** CPU time, which a busy machine does not stretch as it does the clock's. */
async function cpuMs(action: () => Promise<unknown>): Promise<number> {
  const before = process.cpuUsage()
  await action()
  const { user, system } = process.cpuUsage(before)
  return Math.round((user + system) / 1000)
}

/** From asking for the season of a thousand games to having the text that is sent. */
export async function season() {
  const dataDir = temporaryFolder()
  const open = (readForMs?: number) =>
    cpuMs(async () => JSON.stringify(await new SeasonBook(dataDir, console.error).report(readForMs)))
  try {
    await fillHistory(dataDir)
    const seasonFirstPictureMs = await open()
    const seasonFirstCountMs = seasonFirstPictureMs + (await open(Infinity))
    const openings = []
    while (openings.length < OPENINGS) openings.push(await open())
    return { seasonOpenMs: quantile(openings, 0.5), seasonFirstPictureMs, seasonFirstCountMs }
  } finally {
    rmSync(dataDir, { recursive: true, force: true })
  }
}
