import type { GameRecord } from '@shared/evening'
import { History } from './history'

const RETRY_MS = 5000

export interface HistoryEvents {
  /** Once for each game, which is in `unfiled` by then. */
  onFailure(error: unknown): void
  /** A game has left `unfiled`. */
  onFiled(): void
}

/** A running host's history. A game that the disk refuses is kept, and tried again until it is taken. */
export class RetryingHistory extends History {
  private readonly writes = new Set<Promise<void>>()
  private readonly reported = new WeakSet<GameRecord>()
  private readonly timer = setInterval(() => this.writes.size === 0 && this.retry(), RETRY_MS)

  /** `unfiled` is replaced and never changed, so that a save can tell when it is new. */
  constructor(
    dataDir: string,
    public unfiled: readonly GameRecord[],
    private readonly events: HistoryEvents,
  ) {
    super(dataDir)
  }

  /** Never rejects. */
  override add(record: GameRecord): Promise<void> {
    const write = super.add(record).then(
      () => this.filed(record),
      (error) => this.refused(record, error),
    )
    this.writes.add(write)
    return write.finally(() => this.writes.delete(write))
  }

  override remove(id: string): void {
    super.remove(id)
    for (const record of this.unfiled) if (record.id === id) this.filed(record)
  }

  retry(): void {
    for (const record of this.unfiled) void this.add(record)
  }

  async close(): Promise<void> {
    clearInterval(this.timer)
    this.retry()
    await Promise.all(this.writes)
  }

  private filed(record: GameRecord): void {
    if (!this.unfiled.includes(record)) return
    this.unfiled = this.unfiled.filter((other) => other !== record)
    this.events.onFiled()
  }

  private refused(record: GameRecord, error: unknown): void {
    if (this.reported.has(record)) return
    this.reported.add(record)
    if (!this.unfiled.includes(record)) this.unfiled = [...this.unfiled, record]
    this.events.onFailure(error)
  }
}
