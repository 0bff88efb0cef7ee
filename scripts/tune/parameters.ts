import type { Numbers } from '@shared/bots/tuning'

interface Block {
  values: number[]
  slopes: Float64Array
  /** How far from 0 each value is expected to lie. */
  spreads: number[]
  mean: Float64Array
  square: Float64Array
}

/** Lists of numbers that descend their slopes by Adam, each drawn back towards 0 while the games say little about it. */
export class Parameters {
  private readonly blocks = new Map<number[], Block>()
  private steps = 0

  /** The slopes of the list of this name, which is made if it is new. */
  slopesOf(numbers: Numbers, name: string, spreads: number[]): Float64Array {
    const values = (numbers[name] ??= spreads.map(() => 0))
    const zeros = () => new Float64Array(spreads.length)
    const block = this.blocks.get(values) ?? { values, spreads, slopes: zeros(), mean: zeros(), square: zeros() }
    this.blocks.set(values, block)
    return block.slopes
  }

  /** `rate` is the size of a step as a share of the spread, and `pull` the weight of the expectation in this batch. */
  step(rate: number, pull: number): void {
    const steps = ++this.steps
    for (const { values, slopes, spreads, mean, square } of this.blocks.values()) {
      spreads.forEach((spread, at) => {
        if (spread === 0) return
        const slope = slopes[at]! + (pull * values[at]!) / spread ** 2
        mean[at] = 0.9 * mean[at]! + 0.1 * slope
        square[at] = 0.995 * square[at]! + 0.005 * slope ** 2
        const size = Math.sqrt(square[at]! / (1 - 0.995 ** steps)) + 1e-9
        values[at] = values[at]! - (rate * spread * mean[at]!) / size
      })
      slopes.fill(0)
    }
  }
}
