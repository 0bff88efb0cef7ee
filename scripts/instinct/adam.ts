/** Keeps a weight that is seldom met from taking great steps. */
const DAMPING = 0.03
const DECAY = 0.01
const [MEAN_KEPT, SQUARE_KEPT] = [0.9, 0.998]

/** Descends the slopes of one long array of weights. */
export class Adam {
  private readonly mean: Float64Array
  private readonly square: Float64Array
  private steps = 0

  constructor(private readonly weights: Float64Array) {
    this.mean = new Float64Array(weights.length)
    this.square = new Float64Array(weights.length)
  }

  /** Takes one step by the sum of the `slopes`, and clears them. */
  step(slopes: readonly Float64Array[], rate: number): void {
    const { weights, mean, square } = this
    const sum = slopes[0]!
    for (const more of slopes.slice(1)) for (let at = 0; at < sum.length; at++) sum[at]! += more[at]!
    const settled = 1 - SQUARE_KEPT ** ++this.steps
    for (let at = 0; at < weights.length; at++) {
      const slope = sum[at]!
      if (slope === 0 && square[at] === 0) continue
      // Without the tiny term a mean that only fades becomes subnormal, and a hundred times slower to multiply.
      mean[at] = MEAN_KEPT * mean[at]! + (1 - MEAN_KEPT) * slope + 1e-30
      square[at] = SQUARE_KEPT * square[at]! + (1 - SQUARE_KEPT) * slope * slope
      weights[at]! -= rate * (mean[at]! / (Math.sqrt(square[at]! / settled) + DAMPING) + DECAY * weights[at]!)
    }
    for (const each of slopes) each.fill(0)
  }

  /** The weights, with 0 for those that no game has borne on. */
  learnt(): Float64Array {
    return this.weights.map((weight, at) => (this.square[at] === 0 ? 0 : weight))
  }
}
