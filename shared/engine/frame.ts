import * as v from 'valibot'
import type { Action, Move, Question, Seat } from './public'
import type { Frame } from './state'
import type { Table } from './table'

/** Frames are always listed in the order in which they happen. */
export type Effects = readonly Frame[]

export interface Asking<Own extends Frame> {
  /** Undefined when nobody is asked. It may depend on public facts alone, or being asked would tell a secret. */
  question(game: Table, frame: Own): Question | undefined
  actions(game: Table, frame: Own, seat: Seat): Action[]
  /** Makes a legal move other than a pass. The frame is off the stack: return it to ask again. */
  answer(game: Table, frame: Own, move: Move, seat: Seat): Effects
  /** Who is asked, if not the frame's own seat. */
  seats?(frame: Own): Seat[]
  /** Players who are not asked may use the abilities that work at any time. */
  interruptible?: true
}

export interface FrameRules<Own extends Frame> {
  ask?: Asking<Own>
  /** What happens when nobody is asked, or on a pass. */
  resolve?(game: Table, frame: Own): Effects | void
  /** The question that this frame will put, for a player who wants to answer ahead. */
  foresee?(game: Table, frame: Own): Frame
  outlivesSeat?: true
}

export interface FrameKind {
  readonly type: string
  readonly fields: v.ObjectEntries
  readonly rules: FrameRules<Frame>
}

type Data<Fields extends v.ObjectEntries> = { seat: Seat } & v.InferOutput<v.ObjectSchema<Fields, undefined>>

/** The schemas of the values that frames hold. A frame's type and fields are part of the save format. */
export const field = {
  count: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  seat: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  id: v.string(),
  frames: v.array(v.looseObject({ type: v.string(), seat: v.number() })),
}

/** Defines a kind of pending effect, and returns the function that makes one. */
export function frameKind<Fields extends v.ObjectEntries>(
  type: string,
  fields: Fields,
  rules: FrameRules<Frame & Data<Fields>>,
): FrameKind & ((data: Data<Fields>) => Frame) {
  return Object.assign((data: Data<Fields>): Frame => Object.assign({ type }, data), { type, fields, rules })
}

export const changed = <Own extends Frame>(frame: Own, changes: Partial<Own>): Own => ({ ...frame, ...changes })

export function push(game: Table, frames: Effects): void {
  for (let index = frames.length - 1; index >= 0; index--) game.state.stack.push(frames[index] as Frame)
}

export const isPending = (game: Table, kind: FrameKind): boolean =>
  game.state.stack.some(({ type }) => type === kind.type)

/** Drops everything that was to happen before the nearest frame of this kind. */
export function unwindTo(game: Table, kind: FrameKind): void {
  const { stack } = game.state
  while (stack.length > 0 && stack.at(-1)?.type !== kind.type) stack.pop()
}
