import { parseState, type GameState } from '@shared/engine'
import { MOVE_KINDS } from '@shared/protocol'
import { RULE_BOOK } from '@shared/sets'
import * as v from 'valibot'
import { count } from '../count-schema'
import { guessesSchema } from '../evening/schemas'
import type { Past } from '../take-back/past'

// A step holds a whole state, so an entry refers to the one before it for all that it can.

const move = v.object({
  seat: v.optional(count),
  kind: v.picklist(MOVE_KINDS),
  source: v.optional(v.string()),
  target: v.optional(count),
})
const step = v.object({
  id: count,
  move,
  /** Absent when it is the state of the entry before. */
  state: v.optional(v.unknown()),
  records: count,
  guesses: v.optional(v.pipe(guessesSchema(), v.readonly())),
})

export const pastSchema = v.object({
  /** A number is the id of a step of the entry before. */
  steps: v.array(v.union([count, step])),
  stepsMade: count,
  open: count,
  takeBacks: count,
  takenBack: v.optional(v.object({ move, byHost: v.optional(v.literal(true)), name: v.optional(v.string()) })),
  skippedIds: v.pipe(v.array(count), v.readonly()),
})

type StoredPast = v.InferOutput<typeof pastSchema>

export function storedPast(past: Past, before?: { state: GameState; past?: Past }): StoredPast {
  const steps = past.steps.map((each) => {
    if (before?.past?.steps.includes(each)) return each.id
    return each.state === before?.state ? { ...each, state: undefined } : each
  })
  return { ...past, steps }
}

/** Fills in what an entry left to the one before, which has been filled in itself. */
export function wholePast(past: StoredPast, before?: { state: unknown; past?: StoredPast }): StoredPast {
  const steps = past.steps.map((each) => {
    if (typeof each !== 'number') return { ...each, state: each.state ?? before?.state }
    return before?.past?.steps.find((earlier) => typeof earlier !== 'number' && earlier.id === each) ?? each
  })
  return { ...past, steps }
}

/** Drops the steps up to the last one that today's rules cannot open, so that the game itself still opens. */
export function parsePast(past: StoredPast): Past {
  const parsed = past.steps.map((each) => {
    if (typeof each === 'number') return undefined
    const state = parseState(RULE_BOOK, each.state)
    return state && { ...each, state }
  })
  const steps = parsed.slice(parsed.lastIndexOf(undefined) + 1).flatMap((each) => each ?? [])
  return { ...past, steps, open: Math.min(past.open, steps.length) }
}
