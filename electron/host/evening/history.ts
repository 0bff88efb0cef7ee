import { MAX_REPLAY_BYTES, replayText, summaryOf } from '@shared/evening'
import type { GameRecord, HistoryPage, ReplayReading } from '@shared/evening'
import { writeFileSync } from 'atomically'
import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { isMissing } from '../host-error'
import { flushFile, flushFolder } from '../saves/flush'
import { PRIVATE_FILE } from '../saves/private-file'
import { readReplay } from './replay-file'

const PAGE_SIZE = 10
const NAME = /^(\d{1,15})-([a-z0-9]{1,40})\.json$/

export interface Stored {
  id: string
  startedAt: number
  path: string
}

export function readStored({ path }: Stored): ReplayReading {
  try {
    return statSync(path).size > MAX_REPLAY_BYTES ? { problem: 'oversized' } : readReplay(readFileSync(path))
  } catch {
    return { problem: 'unreadable' }
  }
}

/**
 * Finished games, one replay file each. The names alone put them in order, so there is no index to fall out of step,
 * and nothing is read until a page of them is asked for.
 */
export class History {
  private readonly folder: string

  constructor(dataDir: string) {
    this.folder = join(dataDir, 'history')
  }

  /** The file is there when this returns, and on the disk when it resolves. No move waits for the flush. */
  async add(record: GameRecord): Promise<void> {
    const path = join(this.folder, `${record.startedAt}-${record.id}.json`)
    const bytes = Buffer.from(replayText(record))
    writeFileSync(path, bytes, { ...PRIVATE_FILE, fsync: false })
    // A disk that is almost full takes a part and reports no error, which `atomically` does not notice.
    if (statSync(path).size !== bytes.length) {
      rmSync(path)
      throw new Error(`The disk took only a part of ${path}`)
    }
    await Promise.all([flushFile(path), flushFolder(this.folder)]).catch((error) => {
      // The host may have deleted the game by now.
      if (!isMissing(error)) throw error
    })
  }

  /** A file that cannot be opened is listed with its problem, so that it can be deleted. */
  page(from: number): HistoryPage {
    const all = this.stored()
    const entries = all.slice(from, from + PAGE_SIZE).map((stored) => {
      const reading = readStored(stored)
      return {
        ...('record' in reading ? summaryOf(reading.record) : reading),
        id: stored.id,
        startedAt: stored.startedAt,
      }
    })
    return { total: all.length, entries }
  }

  read(id: string): ReplayReading {
    const stored = this.stored().find((stored) => stored.id === id)
    return stored ? readStored(stored) : { problem: 'unreadable' }
  }

  remove(id: string): void {
    for (const stored of this.stored()) if (stored.id === id) rmSync(stored.path, { force: true })
  }

  /** The newest first. */
  stored(): Stored[] {
    return this.names()
      .flatMap((name) => {
        const [, startedAt, id] = NAME.exec(name) ?? []
        return id ? [{ id, startedAt: Number(startedAt), path: join(this.folder, name) }] : []
      })
      .sort((a, b) => b.startedAt - a.startedAt)
  }

  private names(): string[] {
    try {
      return readdirSync(this.folder)
    } catch (error) {
      if (isMissing(error)) return []
      throw error
    }
  }
}
