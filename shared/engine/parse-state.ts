import * as v from 'valibot'
import { Game } from './game'
import { brokenInvariant } from './invariants'
import type { RuleBook } from './rule-book'
import { cloneState, field, stateSchema, type Frame, type GameState } from './state'
import { viewFor } from './view'

const holdsFrames = (schema: unknown): boolean =>
  schema === field.frames ||
  (typeof schema === 'object' && !!schema && 'wrapped' in schema && holdsFrames(schema.wrapped))

function isSound(rules: RuleBook, frame: Frame, seats: number): boolean {
  const { fields } = rules.frame(frame.type)
  const schema = v.object({ ...fields, seat: field.seat, done: v.optional(field.ids) })
  if (!v.is(schema, frame) || frame.seat >= seats) return false
  const inner = Object.keys(fields).flatMap((name) =>
    holdsFrames(fields[name]) ? ((frame[name] ?? []) as Frame[]) : [],
  )
  return inner.every((each) => isSound(rules, each, seats))
}

const remembersSoundly = (rules: RuleBook, { memory = {} }: Pick<GameState, 'memory'>): boolean =>
  Object.entries(memory).every(([id, value]) => v.is(rules.memory(id).schema, value))

/** A stored state, if it is whole and these rules can play on from it. Unknown fields are dropped. */
export function parseState(rules: RuleBook, stored: unknown): GameState | undefined {
  const { success, output: state } = v.safeParse(stateSchema, stored)
  if (!success) return undefined
  try {
    if (!state.stack.every((frame) => isSound(rules, frame, state.players.length))) return undefined
    if (!remembersSoundly(rules, state) || !remembersSoundly(rules, state.turn)) return undefined
    const game = new Game(rules, cloneState(state))
    state.players.forEach((_, each) => viewFor(game, each))
    return brokenInvariant(game) ? undefined : state
  } catch {
    // It names a card, character, mode, zone or frame that these rules do not have.
    return undefined
  }
}
