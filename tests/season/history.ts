import type { GameRecord } from '@shared/evening'
import { History } from '../../electron/host'
import { recordedGame } from '../evening/games'

const DIFFERENT_GAMES = 7
const OTHERS = ['Tom', 'Priya', 'Omar', 'Lena', 'Gus']
const played: GameRecord[] = []

/** Files a real game for each table, a day apart. Others make a table up to five. */
export async function fillHistory(dataDir: string, tables: string[][]) {
  const history = new History(dataDir)
  for (const [game, table] of tables.entries()) {
    const seed = game % DIFFERENT_GAMES
    const record = (played[seed] ??= recordedGame({ seed: seed + 1, guessers: 5 }))
    const players = record.players.map(({ id }, seat) => ({ id, name: [...table, ...OTHERS][seat] }))
    await history.add({ ...record, players, id: `g${game}`, startedAt: Date.UTC(2026, 2, 1 + game, 12) })
  }
}
