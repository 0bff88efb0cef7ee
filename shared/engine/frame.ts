import type * as v from 'valibot'
import type { Choice, Offer } from './actions/offer'
import type { Windows } from './content/hooks'
import { filled } from './content/shapes'
import type { GameContext } from './context'
import type { Move, Question, Seat } from './public'
import type { Frame } from './state'

export { field } from './state'

/** Frames are always listed in the order in which they happen. */
export type Effects = readonly Frame[]

export const NOTHING: readonly never[] = []

/** One list after the other. Most of those that the engine joins are empty. */
export const joined = <Item>(first: readonly Item[], second: readonly Item[]): readonly Item[] =>
  first.length === 0 ? second : second.length === 0 ? first : first.concat(second)

export interface Asking<Own extends Frame> {
  /** Undefined when nobody is asked. It may depend on public facts alone, or being asked would tell a secret. */
  question(game: GameContext, frame: Own): Question | undefined
  actions(game: GameContext, frame: Own, seat: Seat): Choice[]
  /** Makes a move that is neither a pass nor an offer. The frame is off the stack: return it to ask again. */
  answer?(game: GameContext, frame: Own, move: Move, seat: Seat): Effects | void
  /** What follows the effects of an offer that was taken up. Without it, the question is asked again. */
  afterOffer?(game: GameContext, frame: Own, offer: Offer): Effects
  /** Who is asked, if not the frame's own seat. */
  seats?(game: GameContext, frame: Own): Seat[]
  /** Players who are not asked may use the abilities that work at any time. */
  interruptible?: true
}

export interface FrameRules<Own extends Frame> {
  /** Opens before the frame asks or resolves. Its abilities are told the frame, and can `amend` or `cancel` it. */
  window?: keyof Windows
  ask?: Asking<Own>
  /** What happens when nobody is asked, on a pass, and when a timed question closes. */
  resolve?(game: GameContext, frame: Own): Effects | void
  /** The question that this frame will put, for a player who wants to answer ahead. */
  foresee?(game: GameContext, frame: Own): Frame
  /** The frame as a player may know it, where it holds a secret that is no card and no character. */
  knownTo?(game: GameContext, frame: Own, viewer: Seat): Frame
  outlivesSeat?: true
  /** A step of the turn, and not an effect within one. */
  isStep?: true
}

export interface FrameKind {
  readonly type: string
  readonly fields: v.ObjectEntries
  readonly rules: FrameRules<Frame>
}

export type FrameData<Fields extends v.ObjectEntries> = { seat: Seat } & v.InferOutput<
  v.ObjectSchema<Fields, undefined>
>

/** Makes a frame of one kind. It takes over the object that it is given. */
export type FrameMaker<Data> = FrameKind & ((data: Data) => Frame & Data)

const ASKING = {
  ...{ question: undefined, actions: undefined, answer: undefined },
  ...{ afterOffer: undefined, seats: undefined, interruptible: undefined },
}

/** Defines a kind of pending effect. Its type and fields are part of the save format. */
export function frameKind<Fields extends v.ObjectEntries>(
  type: string,
  fields: Fields,
  { window, ask, resolve, foresee, knownTo, outlivesSeat, isStep }: FrameRules<Frame & FrameData<Fields>>,
): FrameMaker<FrameData<Fields>> {
  function make(data: FrameData<Fields> & { type?: string }) {
    data.type = type
    return data as Frame & FrameData<Fields>
  }
  // All kinds get one shape, which the engine's loop reads faster.
  const rules = { window, ask: ask && filled(ASKING, ask), resolve, foresee, knownTo, outlivesSeat, isStep }
  return Object.assign(make, { type, fields, rules })
}

export const changed = <Own extends Frame>(frame: Own, changes: Partial<Own>): Own => ({ ...frame, ...changes })

export function push(game: GameContext, frames: Effects): void {
  const { stack } = game.state
  for (let index = frames.length - 1; index >= 0; index--) stack.push(frames[index] as Frame)
}

function nearest({ state: { stack } }: GameContext, isWanted: (frame: Frame) => unknown): number {
  let index = stack.length - 1
  while (index >= 0 && !isWanted(stack[index] as Frame)) index--
  return index
}

/** The next pending effect of a kind. */
export const pending = <Data>(game: GameContext, kind: FrameMaker<Data>) =>
  game.state.stack[nearest(game, ({ type }) => type === kind.type)] as (Frame & Data) | undefined

export const isPending = (game: GameContext, kind: FrameKind): boolean =>
  nearest(game, ({ type }) => type === kind.type) >= 0

/** Changes the next pending effect of a kind, if there is one. */
export function amend<Data>(game: GameContext, kind: FrameMaker<Data>, change: (frame: Data) => Partial<Data>): void {
  const { stack } = game.state
  const index = nearest(game, ({ type }) => type === kind.type)
  const frame = stack[index]
  if (frame) stack[index] = { ...frame, ...change(frame as Data) }
}

/** Drops the next pending effect of a kind, if there is one. */
export function cancel(game: GameContext, kind: FrameKind): void {
  const index = nearest(game, ({ type }) => type === kind.type)
  if (index >= 0) game.state.stack.splice(index, 1)
}

/** Puts effects off until the card, ability or check that is under way is over, with all that it led to. */
export function afterExchange(game: GameContext, effects: Effects): void {
  const step = nearest(game, ({ type }) => game.rules.frame(type).rules.isStep)
  game.state.stack.splice(step + 1, 0, ...[...effects].reverse())
}
