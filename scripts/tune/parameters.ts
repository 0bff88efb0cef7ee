import type { Numbers } from '@shared/bots/tuning'
import { Whitener } from './whitener'

export const spreadsOf = (length: number, spreadAt: (at: number) => number): number[] =>
  Array.from({ length }, (_, at) => spreadAt(at))

/** A network of zeros has no slopes, so some numbers start anywhere within their spreads. */
export const stirred = (spreads: readonly number[], random: () => number): number[] =>
  spreads.map((spread) => spread * (2 * random() - 1))

/** How many steps a whitening lasts. */
const FRESH = 5

/** Some lists of one length, which descend their slopes by Adam. Each number is drawn towards 0 while the games say little about it. */
export class Parameters {
  /** List by list. */
  private readonly slopes: Float64Array
  private readonly lists: number[][]
  private readonly mean: Float64Array
  private readonly square: Float64Array
  private readonly whitener: Whitener | undefined
  private steps = 0

  /** `spreads` say how far from 0 each number is expected to lie. A list that is missing is made. */
  constructor(
    learnt: Numbers,
    names: readonly string[],
    private readonly spreads: readonly (readonly number[])[],
  ) {
    this.lists = names.map((name, at) => (learnt[name] ??= spreads[at]!.map(() => 0)))
    const zeros = () => new Float64Array(names.length * spreads[0]!.length)
    ;[this.slopes, this.mean, this.square] = [zeros(), zeros(), zeros()]
    this.whitener = names.length > 1 ? new Whitener(names.length) : undefined
  }

  /** Hands the slopes of a layer back to the parts that `layerOf` made it from. */
  add(layer: Float64Array, parts: number[]): void {
    const { slopes, lists } = this
    const width = layer.length / lists.length
    lists.forEach(({ length }, input) => {
      for (const part of parts)
        for (let at = 0; at < width; at++) slopes[input * length + part * width + at]! += layer[input * width + at]!
    })
  }

  /** `rate` is the size of a step as a share of the spread, and `pull` the weight of the expectation in this batch. */
  step(rate: number, pull: number): void {
    const { lists, slopes, mean, square, whitener } = this
    lists.forEach((values, list) => {
      const spreads = this.spreads[list]!
      for (let at = 0, cell = list * values.length; at < values.length; at++, cell++)
        slopes[cell] = spreads[at]! && slopes[cell]! * spreads[at]! + (pull * values[at]!) / spreads[at]!
    })
    if (this.steps % FRESH === 0) whitener?.watch(slopes)
    const white = whitener?.whiten(slopes) ?? slopes
    const settled = 1 - 0.995 ** ++this.steps
    for (let cell = 0; cell < white.length; cell++) {
      const slope = white[cell]!
      mean[cell] = 0.9 * mean[cell]! + 0.1 * slope
      square[cell] = 0.995 * square[cell]! + 0.005 * slope * slope
      white[cell] = mean[cell]! / (Math.sqrt(square[cell]! / settled) + 1e-3)
    }
    const steps = whitener?.restore(white) ?? white
    lists.forEach((values, list) => {
      const spreads = this.spreads[list]!
      for (let at = 0; at < values.length; at++) values[at]! -= rate * spreads[at]! * steps[list * values.length + at]!
    })
    slopes.fill(0)
  }
}
