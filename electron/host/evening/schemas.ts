import { CARD_MOVEMENTS, QUESTION_KINDS, RANKS, ROLES, SUITS, type GameEvent } from '@shared/engine/public'
import type { GameRecord, Scoreboard } from '@shared/evening'
import { LIMITS } from '@shared/protocol'
import * as v from 'valibot'
import { nameRefusal, tidyName } from '../room/names'
import { MAX_SEATS } from '../room/state'

// A replay file can come from anywhere, so every value that a screen will draw or count up to has a bound.

const MOST_EVENTS = 50_000
const MOST_CARDS = 500
const MOST_LIFE = 20
const LAST_DATE = 8.64e15

const between = (least: number, most: number) => v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most))
const list = <Item extends v.GenericSchema>(item: Item, most: number) => v.pipe(v.array(item), v.maxLength(most))

const count = between(0, Number.MAX_SAFE_INTEGER)
const time = between(0, LAST_DATE)
const role = v.picklist(ROLES)
const life = between(-MOST_LIFE, MOST_LIFE)
const cardCount = between(0, MOST_CARDS)
const question = v.picklist(QUESTION_KINDS)

/** Screens look ids up in plain objects, where this one would find something. */
const ID = '(?!constructor\\b)[a-z0-9-]{1,40}'
const id = v.pipe(v.string(), v.regex(new RegExp(`^${ID}$`)))
const card = v.pipe(v.string(), v.regex(new RegExp(`^${ID}/(${RANKS.join('|')})[${SUITS.join('')}](/\\d)?$`)))

const name = v.pipe(
  v.string(),
  v.maxLength(1000),
  v.transform(tidyName),
  v.check((tidy) => !nameRefusal(tidy, [])),
)
const participant = v.object({ id, name, bot: v.optional(v.boolean()) })

function eventSchema(seats: number): v.GenericSchema<unknown, GameEvent> {
  const seat = between(0, seats - 1)
  const maybeSeat = v.optional(seat)
  const place = v.variant('zone', [
    v.object({ zone: v.picklist(['deck', 'discard', 'offer']) }),
    v.object({ zone: v.picklist(['hand', 'play']), seat }),
  ])
  const event = <const Type extends GameEvent['type'], Fields extends v.ObjectEntries>(type: Type, fields: Fields) =>
    v.object({ type: v.literal(type), ...fields })
  const attack = { by: seat, target: seat, source: id }
  const change = { seat, amount: life, life, source: id }

  return v.variant('type', [
    event('cards', {
      why: v.picklist(CARD_MOVEMENTS),
      from: place,
      to: place,
      count: cardCount,
      cards: v.optional(list(card, MOST_CARDS)),
      by: maybeSeat,
      uncovers: v.optional(card),
    }),
    event('play', {
      seat,
      card,
      from: place,
      to: place,
      as: v.optional(id),
      target: maybeSeat,
      take: v.optional(v.union([v.literal('hand'), card])),
      answer: v.optional(question),
    }),
    event('check', {
      seat,
      source: id,
      pattern: v.object({ suit: v.picklist(SUITS), ranks: v.optional(list(v.picklist(RANKS), RANKS.length)) }),
      card: v.optional(card),
      lucky: v.boolean(),
    }),
    event('start', { seats: v.literal(seats), deck: cardCount, mode: id, sets: list(id, 16) }),
    event('role', { seat, role: v.optional(role), open: v.optional(v.literal(true)) }),
    event('character', { seat, character: id, life: between(1, MOST_LIFE) }),
    event('turn', { seat }),
    event('shuffle', { count: cardCount }),
    event('ability', { seat, character: id, target: maybeSeat }),
    event('borrow', { seat, character: v.nullable(id) }),
    event('attack', { kind: v.picklist(['shot', 'raid', 'duel']), ...attack }),
    event('dodged', { kind: v.picklist(['shot', 'raid']), ...attack }),
    event('pass', { seat, question }),
    event('skipped', { seat, source: id }),
    event('damage', { ...change, by: maybeSeat }),
    event('heal', change),
    event('eliminated', { seat, role, by: maybeSeat }),
    event('over', { winners: list(seat, seats), roles: v.pipe(v.array(role), v.length(seats)) }),
  ])
}

export const guessesSchema = (seats = MAX_SEATS) =>
  list(v.object({ by: id, seat: between(0, seats - 1), role, at: count }), (seats + LIMITS.watchers) * seats)

export const endingSchema = v.object({
  endedAt: time,
  players: list(participant, MAX_SEATS),
  watchers: list(participant, LIMITS.watchers),
})

export const recordSchema = (seats: number): v.GenericSchema<unknown, GameRecord> =>
  v.object({
    id,
    startedAt: time,
    ...endingSchema.entries,
    guesses: guessesSchema(seats),
    events: list(eventSchema(seats), MOST_EVENTS),
  })

export const scoreboardSchema: v.GenericSchema<unknown, Scoreboard> = v.object({
  games: count,
  endedAt: time,
  standings: v.array(v.object({ id, name: v.string(), games: count, wins: v.record(role, count), points: count })),
})
