import type { FoundTable } from '@shared/protocol'
import { watchTables, type Log } from '../host'

/** The launcher's live list of tables. */
export class NearbyTables {
  tables: FoundTable[] = []
  searching = false
  private stopWatching?: () => void

  constructor(
    private readonly onChange: () => void,
    private readonly log: Log,
  ) {}

  start(): void {
    this.searching = true
    this.stopWatching ??= watchTables(
      (tables) => {
        this.tables = tables
        this.onChange()
      },
      (error) => {
        this.log('Looking for tables failed', error)
        this.searching = false
        this.onChange()
      },
    )
  }

  stop(): void {
    this.stopWatching?.()
    this.stopWatching = undefined
    this.tables = []
  }
}
