import { piecesOf } from '../layer'
import type { Known } from './lexicon'
import { NARROW } from './network'

/** All that `npm run instinct` writes. */
export interface Learnt extends Known {
  /** How many games it has learnt from. */
  games: number
  /** In whole parts, `NARROW` to a list. A list of zeros is left empty. */
  weights: number[][]
}

const PARTS = 200

export const packed = (weights: Float64Array): number[][] =>
  piecesOf(weights, NARROW).map((piece) => {
    const list = Array.from(piece, (weight) => Math.round(weight * PARTS) | 0)
    return list.some((weight) => weight !== 0) ? list : []
  })

export function unpacked(lists: number[][]): Float64Array {
  const weights = new Float64Array(lists.length * NARROW)
  lists.forEach((list, at) => weights.set(list, at * NARROW))
  return weights.map((weight) => weight / PARTS)
}
