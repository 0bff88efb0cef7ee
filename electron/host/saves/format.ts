import type { EventRecord } from '@shared/engine'
import { replayVersionOf, type GameRecord, type Prediction } from '@shared/evening'
import { BOT_LEVELS, moveSchema, settingsSchema } from '@shared/protocol'
import * as v from 'valibot'
import { count } from '../count-schema'
import { endingSchema, guessesSchema, predictionsSchema, scoreboardSchema } from '../evening/schemas'
import type { MatchData } from '../room/match'
import type { Snapshot } from '../room/room'
import { DEFAULT_SETTINGS, DEPARTURE_REASONS, PLANS, type RoomState } from '../room/state'
import { pastSchema, storedPast } from './past'
import { tableVersion } from '../room/version'

/** The newest that can be read. */
export const SAVE_VERSION = 2
const FORMAT = 'sundown-table'

/** The room, and where it could be reached. */
export interface Save extends Snapshot {
  port?: number
  /** The port before a move, at which some phones still look for the table. */
  formerPort?: number
  /** The address that the host chose for the QR code. */
  address?: string
  /** Finished games that the history could not take yet. */
  unfiled?: readonly GameRecord[]
}

/** Names the oldest version that can hold the save. An older Sundown then opens what it can, and leaves the rest alone. */
export function headerOf({ table, match, unfiled = [] }: Save) {
  const versions = [tableVersion(table.settings, match?.state), ...unfiled.map(({ events }) => replayVersionOf(events))]
  return { format: FORMAT, version: Math.max(...versions) }
}

const port = v.optional(v.pipe(count, v.maxValue(65535)))
const flag = v.optional(v.boolean())

const person = v.object({
  id: v.string(),
  name: v.string(),
  token: v.optional(v.string()),
  face: v.optional(v.string()),
  device: v.optional(v.string()),
  lentTo: v.optional(v.string()),
  bot: v.optional(v.picklist(BOT_LEVELS)),
  covered: flag,
  host: flag,
  left: flag,
  watchOnly: flag,
  plan: v.optional(v.picklist(PLANS)),
  gamesInARow: v.optional(count),
  formerId: v.optional(v.string()),
  formerSeats: v.optional(v.array(count)),
})

const device = { id: v.string(), token: v.string() }
const claim = v.object({ ...device, person: v.string(), state: v.picklist(['waiting', 'declined']) })
const departure = v.object({ ...device, name: v.string(), why: v.picklist(DEPARTURE_REASONS), seats: v.array(count) })

/** A setting that was added after the save was written gets its default. */
const settings = v.pipe(
  v.looseObject({}),
  v.transform((saved) => ({ ...DEFAULT_SETTINGS, ...saved })),
  settingsSchema,
)

const table: v.GenericSchema<unknown, RoomState> = v.object({
  id: v.string(),
  hostKey: v.pipe(v.string(), v.minLength(16)),
  appKey: v.optional(v.pipe(v.string(), v.minLength(16))),
  name: v.string(),
  settings,
  // Whoever plays two seats is one person, whom JSON has written twice.
  seats: v.pipe(
    v.array(person),
    v.transform((seats) => seats.map((each) => seats.find(({ id }) => id === each.id) ?? each)),
  ),
  watchers: v.array(person),
  arrivals: count,
  paused: flag,
  locked: flag,
  wifi: v.optional(v.object({ name: v.string(), password: v.string() })),
  scores: v.optional(scoreboardSchema),
  claims: v.optional(v.array(claim)),
  claimsMade: v.optional(count),
  lastGame: v.optional(v.object({ players: v.array(v.string()), out: v.array(v.string()) })),
  sheriffs: v.optional(v.array(v.string())),
  departures: v.optional(v.array(departure)),
})

const event = v.object({ type: v.string() })
const recordShape = v.object({ open: event, secret: v.optional(v.object({ event })) })
/** The rest of a finished game is checked when the history opens it. */
const fileName = v.object({ id: v.pipe(v.string(), v.regex(/^[a-z0-9]+$/)), startedAt: count })

export const headerSchema = v.object({ format: v.literal(FORMAT), version: count })

/** A whole snapshot, except that `records` holds only the events from index `from` on, and only the first has `unfiled`. */
export const entrySchema = v.object({
  port,
  formerPort: port,
  address: v.optional(v.string()),
  unfiled: v.optional(v.custom<readonly GameRecord[]>((games) => v.is(v.array(fileName), games))),
  table,
  match: v.optional(
    v.object({
      id: v.string(),
      startedAt: count,
      seed: count,
      state: v.unknown(),
      held: v.array(v.object({ seat: count, move: moveSchema })),
      report: v.optional(v.object({ id: count, source: v.string(), by: count, seat: count, votes: v.array(count) })),
      guesses: v.optional(guessesSchema()),
      /** They follow the first `predictionsFrom` of the entry before. */
      predictions: v.optional(predictionsSchema()),
      predictionsFrom: v.optional(count),
      opensHands: flag,
      past: v.optional(pastSchema),
      ending: v.optional(endingSchema),
      from: count,
      records: v.array(v.custom<EventRecord>((record) => v.is(recordShape, record))),
    }),
  ),
})

export type Entry = v.InferOutput<typeof entrySchema>

function predictionsAfter(saved: readonly Prediction[], now: readonly Prediction[] | undefined) {
  const firstNew = now?.findIndex((prediction, index) => prediction !== saved[index]) ?? -1
  const predictionsFrom = firstNew < 0 ? now?.length : firstNew
  return { predictions: now?.slice(predictionsFrom), predictionsFrom }
}

/** `before` is the game of the entry before. */
export function entryOf({ match, ...rest }: Save, from: number, before?: MatchData): Entry {
  if (!match) return rest
  const news = { from, records: match.records.slice(from), past: match.past && storedPast(match.past, before) }
  return { ...rest, match: { ...match, ...news, ...predictionsAfter(before?.predictions ?? [], match.predictions) } }
}
