import { mergesAfter, seasonOf, type NameRefusal, type SeasonReport } from '@shared/season'
import { join } from 'node:path'
import * as v from 'valibot'
import { History } from '../evening/history'
import type { Log } from '../log'
import { Digests } from './digests'
import { nameChangeSchema, readMerges, writeMerges } from './names-file'

/** A report comes quickly even when there is much to read. It then says how much is left. */
const READ_FOR_MS = 300

/** The season of one data folder. It only ever reads the history. */
export class SeasonBook {
  private readonly digests: Digests
  private readonly namesFile: string
  private queue: Promise<unknown> = Promise.resolve()

  constructor(
    dataDir: string,
    private readonly log: Log,
  ) {
    this.digests = new Digests(new History(dataDir), join(dataDir, 'season', 'cache.json'))
    this.namesFile = join(dataDir, 'season', 'names.json')
  }

  async report(readForMs = READ_FOR_MS): Promise<SeasonReport> {
    const { games, pending, skipped } = await this.collect(readForMs)
    const merges = readMerges(this.namesFile)
    return { ...seasonOf(games, merges ?? []), pending, skipped, namesUnreadable: merges ? undefined : true }
  }

  /** Takes a `NameChange`, unchecked. */
  async changeNames(request: unknown): Promise<NameRefusal | undefined> {
    if (!v.is(nameChangeSchema, request)) return 'bad-request'
    const { games } = await this.collect(Infinity)
    const merges = readMerges(this.namesFile)
    const changed = merges ? mergesAfter(request, merges, games) : 'names-unreadable'
    if (typeof changed === 'string') return changed
    try {
      writeMerges(this.namesFile, changed)
    } catch (error) {
      this.log('Saving the merged names failed', error)
      return 'not-saved'
    }
  }

  /** One at a time, so that the laptop and the TV do not both read the same games. */
  private collect(forMs: number) {
    const collected = this.queue.then(() => this.digests.collect(forMs))
    this.queue = collected.catch(() => {})
    return collected
  }
}
