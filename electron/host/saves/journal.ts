import { rm } from 'node:fs/promises'
import { journalFile, journalNumbers } from './files'
import { entryOf, HEADER, type Save } from './format'
import { JournalFile } from './journal-file'

/** Half the second that a power cut may cost: the flush itself gets the other half. */
const FLUSH_MS = 500
const RETRY_MS = 1000
const COMPACT_AFTER_BYTES = 2 * 1024 * 1024

export interface JournalOptions {
  dataDir: string
  /** Older journals, the newest first. They go once a new one is safely on the disk. */
  replaces: readonly string[]
  onFailure(error: unknown): void
  onRecovery(): void
}

/**
 * Saves the room after every change. Each start, each game and each few megabytes begin a new file with the whole
 * history, so nothing is ever renamed, overwritten or appended to a torn line. The file before it is kept as a fallback.
 */
export class Journal {
  private current?: { file: JournalFile; matchId?: string; records: number; startBytes: number; lastJson?: string }
  private older: string[]
  private number: number
  private failedAt?: number
  /** A save that could not be written. It is tried again even if nothing more happens. */
  private unsaved?: Save
  private latest?: Save
  private isClosed = false
  private flushTimer?: NodeJS.Timeout
  /** Flushing, closing and deleting take turns, away from the moves. */
  private chores: Promise<void> = Promise.resolve()

  constructor(private readonly options: JournalOptions) {
    this.older = [...options.replaces]
    this.number = journalNumbers(options.dataDir)[0] ?? 0
  }

  /** Never throws: when the disk fails, play goes on. */
  write(save: Save): void {
    this.latest = save
    this.keepTrying()
    if (this.failedAt !== undefined && performance.now() - this.failedAt < RETRY_MS) return
    try {
      this.append(save)
      this.unsaved = undefined
    } catch (error) {
      return this.fail(error)
    }
    if (this.failedAt === undefined) return
    this.failedAt = undefined
    this.options.onRecovery()
  }

  flush(): Promise<void> {
    clearTimeout(this.flushTimer)
    this.flushTimer = undefined
    if (this.unsaved) this.write(this.unsaved)
    const file = this.current?.file
    if (!file) return this.chores
    const needless = this.older.slice(1)
    return this.later(async () => {
      await file.flush()
      this.older = this.older.filter((path) => !needless.includes(path))
      // One that cannot be deleted now is found again at the next start.
      await Promise.allSettled(needless.map((path) => rm(path, { force: true })))
    })
  }

  async close(): Promise<void> {
    this.isClosed = true
    await this.flush()
    this.retire()
    await this.chores
  }

  private keepTrying(): void {
    this.unsaved = this.latest
    if (!this.isClosed) this.flushTimer ??= setTimeout(() => void this.flush(), FLUSH_MS)
  }

  private append(save: Save): void {
    const { current } = this
    const records = save.match?.records.length ?? 0
    const isFull = current && current.file.bytes - current.startBytes > COMPACT_AFTER_BYTES
    if (!current || isFull || current.matchId !== save.match?.id) return this.begin(save, records)
    const json = JSON.stringify(entryOf(save, current.records))
    if (json !== current.lastJson) current.file.append(json)
    Object.assign(current, { records, lastJson: json })
  }

  private begin(save: Save, records: number): void {
    this.retire()
    const file = new JournalFile(journalFile(this.options.dataDir, ++this.number))
    this.current = { file, matchId: save.match?.id, records, startBytes: 0 }
    file.append(JSON.stringify(HEADER), JSON.stringify(entryOf(save, 0)))
    this.current.startBytes = file.bytes
  }

  private retire(): void {
    const file = this.current?.file
    this.current = undefined
    if (!file) return
    if (file.bytes > 0) this.older.unshift(file.path)
    void this.later(() => file.close())
  }

  private fail(error: unknown): void {
    const isNews = this.failedAt === undefined
    this.failedAt = performance.now()
    this.retire()
    // After a failed flush, what was written may not be on the disk.
    this.keepTrying()
    if (isNews) this.options.onFailure(error)
  }

  private later(chore: () => Promise<void>): Promise<void> {
    return (this.chores = this.chores.then(chore).catch((error) => this.fail(error)))
  }
}
