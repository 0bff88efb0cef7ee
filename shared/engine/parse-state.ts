import * as v from 'valibot'
import { field } from './frame'
import { Game } from './game'
import { brokenInvariant } from './invariants'
import { OPTION_VALUES, ROLES } from './public'
import { KEY_PATTERN } from './random'
import type { RuleBook } from './rule-book'
import { cloneState, type Frame, type GameState } from './state'
import { viewFor } from './view'

const { count, seat, id } = field
const ids = v.array(id)
const integer = v.pipe(v.number(), v.safeInteger())

const stateSchema = v.object({
  mode: id,
  sets: ids,
  options: v.object({
    characters: v.picklist(OPTION_VALUES.characters),
    sheriffPenalty: v.picklist(OPTION_VALUES.sheriffPenalty),
    jail: v.picklist(OPTION_VALUES.jail),
  }),
  random: v.union([
    v.object({ key: v.pipe(v.string(), v.regex(KEY_PATTERN)), counter: count }),
    v.object({ seed: integer }),
  ]),
  players: v.array(
    v.object({
      role: v.picklist(ROLES),
      character: v.optional(id),
      borrowed: v.optional(id),
      life: integer,
      maxLife: count,
      hand: ids,
      inPlay: ids,
      dead: v.optional(v.literal(true)),
      moves: count,
    }),
  ),
  deck: ids,
  discard: ids,
  offer: ids,
  offerSeenBy: v.optional(seat),
  turn: v.object({ number: count, seat, played: ids, laid: ids }),
  stack: field.frames,
  winners: v.optional(v.array(seat)),
})

function isSound(rules: RuleBook, frame: Frame, seats: number): boolean {
  const { fields } = rules.frame(frame.type)
  if (!v.is(v.object({ ...fields, seat }), frame) || frame.seat >= seats) return false
  const inner = Object.keys(fields).flatMap((name) => (fields[name] === field.frames ? (frame[name] as Frame[]) : []))
  return inner.every((each) => isSound(rules, each, seats))
}

/** A stored state, if it is whole and these rules can play on from it. Unknown fields are dropped. */
export function parseState(rules: RuleBook, stored: unknown): GameState | undefined {
  const { success, output: state } = v.safeParse(stateSchema, stored)
  if (!success) return undefined
  try {
    if (!state.stack.every((frame) => isSound(rules, frame, state.players.length))) return undefined
    const game = new Game(rules, cloneState(state))
    state.players.forEach((_, each) => viewFor(game, each))
    return brokenInvariant(game) ? undefined : state
  } catch {
    // It names a card, character, mode or frame that these rules do not have.
    return undefined
  }
}
