import { OPTION_VALUES, ROLES } from '@shared/engine'
import { RULE_BOOK } from '@shared/sets'
import * as v from 'valibot'

// The format of a scenario file: see docs/scenarios.md. An unknown key is a failure.

const seat = v.pipe(v.number(), v.integer(), v.minValue(0))
const cards = v.array(v.string())
const bySeat = <Value extends v.GenericSchema>(value: Value) =>
  v.optional(v.record(v.pipe(v.string(), v.digits()), value))

export const ZONES = RULE_BOOK.zones.map(({ id }) => id)
export const COUNTERS = RULE_BOOK.sets.flatMap(({ counters = [] }) => counters)

/** The keys that the sets add, one for each of their zones, counters or variants. They are read with `added`. */
const keyed = (ids: string[], value: v.GenericSchema): Record<never, never> =>
  Object.fromEntries(ids.map((id) => [id, value]))

export const added = <Value>(written: object | undefined, id: string) =>
  (written as Record<string, Value | undefined> | undefined)?.[id]

const zones = keyed(ZONES, v.optional(v.union([v.string(), cards])))

const position = {
  ...zones,
  players: v.optional(seat),
  exposed: v.optional(v.array(seat)),
  seats: v.array(
    v.strictObject({
      role: v.optional(v.picklist(ROLES)),
      character: v.optional(v.string()),
      life: v.optional(v.pipe(v.number(), v.integer())),
      hand: v.optional(cards),
      inPlay: v.optional(cards),
      dead: v.optional(v.boolean()),
      ...keyed(COUNTERS, v.optional(seat)),
    }),
  ),
  deck: v.optional(cards),
  discard: v.optional(cards),
  rest: v.optional(v.union([v.picklist(['deck', 'discard']), seat])),
  turn: v.optional(seat),
  phase: v.optional(v.picklist(['start', 'play'])),
  options: v.optional(
    v.strictObject({
      characters: v.optional(v.picklist(OPTION_VALUES.characters)),
      sheriffPenalty: v.optional(v.picklist(OPTION_VALUES.sheriffPenalty)),
      jail: v.optional(v.picklist(OPTION_VALUES.jail)),
      ...keyed(
        RULE_BOOK.variants.map(({ id }) => id),
        v.optional(v.boolean()),
      ),
    }),
  ),
  sets: v.optional(v.array(v.string())),
  firstOut: v.optional(seat),
  nextCharacters: v.optional(v.array(v.string())),
}

const expectation = v.strictObject({
  ...zones,
  ...keyed(COUNTERS, bySeat(v.number())),
  life: bySeat(v.number()),
  character: bySeat(v.string()),
  role: bySeat(v.picklist(ROLES)),
  order: v.optional(v.array(seat)),
  exposed: v.optional(v.array(seat)),
  hand: bySeat(v.union([cards, v.number()])),
  inPlay: bySeat(v.union([cards, v.number()])),
  openHands: v.optional(v.array(seat)),
  dead: v.optional(v.array(seat)),
  winners: v.optional(v.array(seat)),
  turn: v.optional(seat),
  waiting: v.optional(seat),
  deckTop: v.optional(v.string()),
  discardTop: v.optional(v.string()),
})

export const expectStepSchema = v.strictObject({ expect: expectation })
export const scenarioSchema = v.strictObject({ name: v.string(), ...position, steps: v.array(v.unknown()) })

export type Position = v.InferOutput<v.ObjectSchema<typeof position, undefined>>
export type Expectation = v.InferOutput<typeof expectation>

export function parsed<Schema extends v.GenericSchema>(schema: Schema, value: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value)
  if (result.success) return result.output
  const [issue] = result.issues
  const path = v.getDotPath(issue)
  throw new Error(issue.expected === 'never' ? `unknown key ${path}` : `${path ?? 'value'}: ${issue.message}`)
}
