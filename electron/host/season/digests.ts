import { idSchema, ROLES } from '@shared/engine/public'
import { digestOf, type Digest } from '@shared/season'
import { readFile, writeFile } from 'atomically'
import { statSync } from 'node:fs'
import { basename } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import * as v from 'valibot'
import { count } from '../count-schema'
import { readStored, type History, type Stored } from '../evening/history'
import { PRIVATE_FILE } from '../saves/private-file'

/** A change to `digestOf` needs a new version, which makes every game be read again. */
const HEADER = { format: 'sundown-season-cache', version: 2 } as const

const [name, role] = [v.string(), v.picklist(ROLES)]
const seat = v.object({
  name,
  bot: v.optional(v.boolean()),
  face: v.optional(idSchema()),
  role: v.optional(role),
  playedBy: v.optional(count),
  character: v.optional(idSchema()),
  won: v.boolean(),
  foes: v.array(v.object({ seat: count, hits: count, kills: count })),
})
const best = v.optional(v.object({ name, role, turn: count, points: count }))
const digest: v.GenericSchema<unknown, Digest> = v.object({
  startedAt: count,
  seats: v.pipe(v.array(seat), v.minLength(2)),
  readers: v.array(v.object({ name, made: count, right: count, points: count, best })),
})
const cacheSchema = v.object({
  format: v.literal(HEADER.format),
  version: v.literal(HEADER.version),
  games: v.array(v.tuple([v.string(), digest])),
})

/** Changes when the file does. */
function stampOf({ path }: Stored): string {
  const stats = statSync(path, { throwIfNoEntry: false })
  return `${basename(path)} ${stats?.size} ${stats?.mtimeMs}`
}

/** What the season needs of each game in the history. Checking a replay is slow, so each is read once and remembered. */
export class Digests {
  /** By stamp. A file that cannot be opened has `undefined`, and is tried again at the next start. */
  private known?: Map<string, Digest | undefined>

  constructor(
    private readonly history: History,
    private readonly cacheFile: string,
  ) {}

  /** Reads games that it does not know for about so long, the newest first, and at least one. */
  async collect(forMs: number): Promise<{ games: Digest[]; pending: number; skipped: number }> {
    const until = performance.now() + forMs
    const known = (this.known ??= await this.load())
    const files = this.history.stored().map((stored) => ({ stored, stamp: stampOf(stored) }))
    const unknown = files.filter(({ stamp }) => !known.has(stamp))
    for (const { stored, stamp } of unknown) {
      const reading = readStored(stored)
      known.set(stamp, 'record' in reading ? digestOf(reading.record) : undefined)
      if (performance.now() >= until) break
      // The table's screens are answered in between.
      await setImmediate()
    }
    const read = files.flatMap(({ stamp }) => (known.has(stamp) ? [[stamp, known.get(stamp)] as const] : []))
    const games = read.filter((game): game is [string, Digest] => game[1] !== undefined)
    const hasChanged = unknown.length > 0 || read.length < known.size
    this.known = new Map(read)
    // A cache that cannot be written costs only time.
    if (hasChanged)
      await writeFile(this.cacheFile, JSON.stringify({ ...HEADER, games }), { ...PRIVATE_FILE, fsync: false }).catch(
        () => {},
      )
    return {
      games: games.map(([, game]) => game),
      pending: files.length - read.length,
      skipped: read.length - games.length,
    }
  }

  /** Whatever is wrong with the cache, the history still has it all. */
  private load(): Promise<Map<string, Digest | undefined>> {
    return readFile(this.cacheFile, { encoding: 'utf8', timeout: PRIVATE_FILE.timeout })
      .then((text) => new Map(v.parse(cacheSchema, JSON.parse(String(text))).games))
      .catch(() => new Map())
  }
}
