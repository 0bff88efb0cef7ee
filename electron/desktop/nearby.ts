import type { FoundTable } from '@shared/protocol'
import { isLocalNetworkDenied, watchTables, type Log } from '../host'

/** The launcher's live list of tables. */
export class NearbyTables {
  tables: FoundTable[] = []
  searching = false
  denied = false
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
        this.denied = false
        this.onChange()
      },
      (error) => {
        this.log('Looking for tables failed', error)
        if (isLocalNetworkDenied(error)) this.denied = true
        else this.searching = false
        this.onChange()
      },
    )
  }

  stop(): void {
    this.stopWatching?.()
    this.stopWatching = undefined
    this.tables = []
    this.denied = false
  }
}
