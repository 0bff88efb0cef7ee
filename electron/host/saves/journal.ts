import { rm } from 'node:fs/promises'
import type { MatchData } from '../room/match'
import { journalFile, journalNumbers } from './files'
import { entryOf, headerOf, type Save } from './format'
import { JournalFile } from './journal-file'

/** Half the second that a power cut may cost: the flush itself gets the other half. */
const FLUSH_MS = 500
const RETRY_MS = 1000
const WATCH_MS = 2000
const COMPACT_AFTER_BYTES = 2 * 1024 * 1024

export interface JournalOptions {
  dataDir: string
  /** Older journals, the newest first. They go once a new one is safely on the disk. */
  replaces: readonly string[]
  /** Called before each new file, since the folder may have been removed. */
  prepareFolder(): void
  onFailure(error: unknown): void
  onRecovery(): void
}

interface Current {
  file: JournalFile
  version: number
  matchId?: string
  unfiled: Save['unfiled']
  records: number
  /** A shallow copy of the game that was saved last. */
  match?: MatchData
  startBytes: number
  lastJson?: string
}

const takeBacksOf = (match?: MatchData) => match?.past?.takeBacks ?? 0

/**
 * Saves the room after every change. Each start, game, take-back and each few megabytes begin a new file with the whole
 * history, so nothing is ever renamed, overwritten or appended to a torn line. The file before it is kept as a fallback.
 */
export class Journal {
  /** From a failure until a save has reached the disk again. */
  isFailing = false
  private current?: Current
  private older: string[]
  private number: number
  private failedAt = -Infinity
  /** The newest file that was begun while the disk was failing. */
  private lastTry?: string
  /** A save that could not be written. It is tried again even if nothing more happens. */
  private unsaved?: Save
  private latest?: Save
  private isClosed = false
  private flushTimer?: NodeJS.Timeout
  private readonly watcher = setInterval(() => this.current?.file.isGone && void this.flush(), WATCH_MS)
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
    if (performance.now() - this.failedAt < RETRY_MS) return
    try {
      this.append(save)
      this.unsaved = undefined
    } catch (error) {
      this.fail(error)
    }
  }

  flush(): Promise<void> {
    clearTimeout(this.flushTimer)
    this.flushTimer = undefined
    if (this.current?.file.isGone) this.unsaved = this.latest
    if (this.unsaved) this.write(this.unsaved)
    const file = this.current?.file
    if (!file) return this.chores
    const needless = this.older.slice(1)
    return this.later(async () => {
      await file.flush()
      if (this.isFailing && file === this.current?.file) this.recover()
      this.older = this.older.filter((path) => !needless.includes(path))
      // One that cannot be deleted now is found again at the next start.
      await Promise.allSettled(needless.map((path) => rm(path, { force: true })))
    })
  }

  async close(): Promise<void> {
    this.isClosed = true
    clearInterval(this.watcher)
    // The last try is made however recent the one before was.
    await this.chores
    this.failedAt = -Infinity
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
    const { version } = headerOf(save)
    const isOutdated =
      current?.matchId !== save.match?.id || current?.unfiled !== save.unfiled || current?.version !== version
    // A file's history only ever grows, which is also all that release 0.1.0 can read.
    const isRewound = takeBacksOf(current?.match) !== takeBacksOf(save.match)
    if (!current || isFull || isRewound || isOutdated || current.file.isGone) return this.begin(save, records)
    const json = JSON.stringify(entryOf({ ...save, unfiled: undefined }, current.records, current.match))
    if (json !== current.lastJson) current.file.append(json)
    Object.assign(current, { records, match: save.match && { ...save.match }, lastJson: json })
  }

  private begin(save: Save, records: number): void {
    const header = headerOf(save)
    this.retire()
    this.options.prepareFolder()
    const file = new JournalFile(journalFile(this.options.dataDir, ++this.number))
    this.current = {
      file,
      version: header.version,
      matchId: save.match?.id,
      unfiled: save.unfiled,
      records,
      startBytes: 0,
    }
    file.append(JSON.stringify(header), JSON.stringify(entryOf(save, 0)))
    Object.assign(this.current, { startBytes: file.bytes, match: save.match && { ...save.match } })
    if (this.isFailing) this.replaceLastTry(file.path)
  }

  /** A disk that takes files and never flushes them would otherwise get one more every second. */
  private replaceLastTry(path: string): void {
    const { lastTry } = this
    this.lastTry = path
    this.older = this.older.filter((other) => other !== lastTry)
    if (lastTry) void this.later(() => rm(lastTry, { force: true }).catch(() => {}))
  }

  private retire(): void {
    const file = this.current?.file
    this.current = undefined
    if (!file) return
    if (file.bytes > 0) this.older.unshift(file.path)
    void this.later(() => file.close())
  }

  private fail(error: unknown): void {
    const isNews = !this.isFailing
    this.isFailing = true
    this.failedAt = performance.now()
    this.retire()
    // After a failed flush, what was written may not be on the disk.
    this.keepTrying()
    if (isNews) this.options.onFailure(error)
  }

  private recover(): void {
    this.isFailing = false
    this.lastTry = undefined
    this.options.onRecovery()
  }

  private later(chore: () => Promise<void>): Promise<void> {
    return (this.chores = this.chores.then(chore).catch((error) => this.fail(error)))
  }
}
