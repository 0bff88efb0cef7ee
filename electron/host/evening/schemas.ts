import { eventSchema, idSchema, optionsSchema, ROLES } from '@shared/engine/public'
import { callSchema, type GameRecord, type Scoreboard } from '@shared/evening'
import { LIMITS } from '@shared/protocol'
import * as v from 'valibot'
import { count } from '../count-schema'
import { nameRefusal, tidyName } from '../room/names'
import { MAX_SEATS } from '../room/state'

// A replay file can come from anywhere, so every value that a screen will draw or count up to has a bound.

const MOST_EVENTS = 50_000
export const MOST_PREDICTIONS_EACH = 500
/** Bounds a list of guesses, which can have one for each role that a seat has had. */
const MOST_ROLES_EACH = 20
const LAST_DATE = 8.64e15

const between = (least: number, most: number) => v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most))
const list = <Item extends v.GenericSchema>(item: Item, most: number) => v.pipe(v.array(item), v.maxLength(most))

const time = between(0, LAST_DATE)
const role = v.picklist(ROLES)

const id = idSchema()

const name = v.pipe(
  v.string(),
  v.maxLength(1000),
  v.transform(tidyName),
  v.check((tidy) => !nameRefusal(tidy, [])),
)
const participant = v.object({ id, name, bot: v.optional(v.boolean()), face: v.optional(id) })

export const guessesSchema = (seats = MAX_SEATS) =>
  list(
    v.object({ by: id, seat: between(0, seats - 1), role, at: count }),
    (seats + LIMITS.watchers) * seats * MOST_ROLES_EACH,
  )

export const predictionsSchema = (seats = MAX_SEATS) =>
  list(
    v.object({ by: id, seat: v.optional(between(0, seats - 1)), call: callSchema(), at: count }),
    (seats + LIMITS.watchers) * MOST_PREDICTIONS_EACH,
  )

export const endingSchema = v.object({
  endedAt: time,
  players: list(participant, MAX_SEATS),
  watchers: list(participant, LIMITS.watchers),
})

export const recordSchema = (seats: number): v.GenericSchema<unknown, GameRecord> =>
  v.object({
    id,
    startedAt: time,
    options: v.optional(optionsSchema()),
    ...endingSchema.entries,
    guesses: guessesSchema(seats),
    predictions: v.optional(predictionsSchema(seats)),
    events: list(eventSchema(seats), MOST_EVENTS),
  })

export const scoreboardSchema: v.GenericSchema<unknown, Scoreboard> = v.object({
  games: count,
  endedAt: time,
  standings: v.array(
    v.object({
      id,
      name: v.string(),
      games: count,
      wins: v.record(role, count),
      winsWithoutRole: v.optional(count),
      points: count,
      predictionPoints: v.optional(count),
      bestStreak: v.optional(count),
    }),
  ),
})
