import type { HostNotice } from '@shared/protocol'
import { RetryingHistory } from './evening/retrying-history'
import type { Log } from './log'
import type { DataDirLock } from './saves/data-dir'
import type { Save } from './saves/format'
import { Journal } from './saves/journal'
import type { Loaded } from './saves/read'

export interface StorageOptions {
  dataDir: string
  /** The data folder whose history gets the finished games. */
  historyIn: string
  lock: DataDirLock
  loaded: Loaded
  log: Log
  notices: { notify(notice: HostNotice): void; withdrawNotice(notice: HostNotice): void }
}

/** All that a running host keeps on the disk. It tells the host when the disk fails, and again when it works. */
export class Storage {
  readonly history: RetryingHistory
  private readonly journal: Journal
  private readonly lock: DataDirLock
  private latest?: Save

  constructor({ dataDir, historyIn, lock, loaded, log, notices }: StorageOptions) {
    this.lock = lock
    this.journal = new Journal({
      dataDir,
      replaces: loaded.replaceable,
      prepareFolder: () => lock.hold(),
      onFailure(error) {
        log('Saving failed', error)
        notices.notify('save-failed')
      },
      onRecovery: () => notices.withdrawNotice('save-failed'),
    })
    this.history = new RetryingHistory(historyIn, loaded.save?.unfiled ?? [], {
      onFailure: (error) => {
        log('Filing a finished game failed', error)
        this.save()
        notices.notify('history-failed')
      },
      onFiled: () => {
        this.save()
        if (this.history.unfiled.length === 0) notices.withdrawNotice('history-failed')
      },
    })
  }

  /** False while stopping the host would lose something. */
  get isSaved(): boolean {
    return !this.journal.isFailing
  }

  save(save = this.latest): void {
    this.latest = save
    const { unfiled } = this.history
    if (save) this.journal.write({ ...save, unfiled: unfiled.length > 0 ? unfiled : undefined })
  }

  flush(): Promise<void> {
    return this.journal.flush()
  }

  async close(): Promise<void> {
    await this.history.close()
    await this.journal.close()
    this.lock.release()
  }
}
