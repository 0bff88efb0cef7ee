import { MAX_REPLAY_BYTES, REPLAY_HEADER, type ReplayReading } from '@shared/evening'
import * as v from 'valibot'
import { MAX_SEATS } from '../room/state'
import { contradictionIn } from './coherence'
import { recordSchema } from './schemas'

/** Thirty for each event of the longest game allowed. Parsed, 16 MiB of `{},` would take over 300 MB. */
const MOST_VALUES = 1_500_000

const ownFormat = v.looseObject({ format: v.literal(REPLAY_HEADER.format) })
const outline = v.object({
  version: v.picklist([1, REPLAY_HEADER.version]),
  players: v.pipe(v.array(v.unknown()), v.minLength(2), v.maxLength(MAX_SEATS)),
})

/** JSON begins with an ASCII character, so even without a byte order mark UTF-16 shows by where the zero is. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le'
  return (first === 0xfe && second === 0xff) || first === 0 ? 'utf-16be' : 'utf-8'
}

/** Every value in a list or an object comes after one of these three characters. */
function hasTooManyValues(text: string): boolean {
  const separator = /[,[{]/g
  let count = 0
  while (count <= MOST_VALUES && separator.test(text)) count++
  return count > MOST_VALUES
}

function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action()
  } catch {
    return undefined
  }
}

const damaged = ([issue]: [v.BaseIssue<unknown>, ...unknown[]]): ReplayReading => ({
  problem: 'damaged',
  where: v.getDotPath(issue) ?? undefined,
})

function readJson(json: unknown): ReplayReading {
  if (!v.is(ownFormat, json)) return { problem: 'foreign' }
  if (typeof json.version === 'number' && json.version > REPLAY_HEADER.version) return { problem: 'newer' }
  const outlined = v.safeParse(outline, json)
  if (!outlined.success) return damaged(outlined.issues)
  const parsed = v.safeParse(recordSchema(outlined.output.players.length), json, { abortEarly: true })
  if (!parsed.success) return damaged(parsed.issues)
  const record = parsed.output
  if (!record.events.some(({ type }) => type === 'over')) return { problem: 'unfinished' }
  const where = contradictionIn(record)
  return where ? { problem: 'damaged', where } : { record }
}

/** The one way in for a replay, from a file or from the history. It keeps only the fields that it has checked. */
export function readReplay(bytes: Uint8Array): ReplayReading {
  if (bytes.length > MAX_REPLAY_BYTES) return { problem: 'oversized' }
  const encoding = encodingOf(bytes)
  const text = new TextDecoder(encoding).decode(bytes).trim()
  if (text === '') return { problem: 'empty' }
  if (!text.includes(REPLAY_HEADER.format)) return { problem: 'foreign' }
  if (hasTooManyValues(text)) return { problem: 'damaged' }
  const json = attempt((): unknown => JSON.parse(text))
  if (json === undefined) return { problem: 'broken' }
  const isClean = attempt(() => new TextDecoder(encoding, { fatal: true }).decode(bytes)) !== undefined
  return isClean ? readJson(json) : { problem: 'encoding' }
}
