import type { HintReason, Move, Seat } from '../../engine/public'

type Code<Reason> = Reason extends { code: infer Name } ? Name : never
type PlainCode = Code<Exclude<HintReason, { seat: Seat }>>

/** `against` stands for whatever is known about the target, which is looked up only for a hint. */
export type Why = PlainCode | 'against' | 'help' | 'strip-gear' | 'best-ability'

/** A move, with what it is worth in cards. */
export interface Option {
  move: Move
  value: number
  why: Why
}

export function bestOf<Item extends { value: number }>(options: readonly Item[]): Item | undefined {
  let best: Item | undefined
  for (const option of options) if (!best || option.value > best.value) best = option
  return best
}
