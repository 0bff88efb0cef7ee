import { NARROW, OUTPUT_SCALE, WIDE, type Layers, type Units } from '@shared/bots/instinct/network'
import { addSlopes, addToRows, dotAt } from '@shared/bots/layer'

/** Carries the errors of some outputs back through the network, and sums the slopes of its weights. */
export class Blame {
  private readonly wide = new Float64Array(WIDE)
  private readonly narrow = new Float64Array(NARROW)

  constructor(
    private readonly weights: Layers,
    private readonly slopes: Layers,
  ) {}

  /** `errors` are by output. */
  add(inputs: readonly number[], units: Units, errors: ReadonlyMap<number, number>): void {
    const { weights, slopes, wide, narrow } = this
    narrow.fill(0)
    errors.forEach((error, row) => this.addOutput(units.narrow, row, OUTPUT_SCALE * error))
    for (let unit = 0; unit < NARROW; unit++) narrow[unit]! *= Math.sign(units.narrow[unit]!)
    narrow[NARROW - 1] = 0
    addSlopes(slopes.links, units.wide, narrow)
    for (let unit = 0; unit < WIDE - 1; unit++)
      wide[unit] = units.wide[unit]! > 0 ? dotAt(narrow, weights.links, unit) : 0
    addToRows(slopes.inputs, inputs, wide)
  }

  private addOutput(units: Float64Array, row: number, error: number): void {
    const { narrow } = this
    const [weights, slopes] = [this.weights.outputs, this.slopes.outputs]
    for (let unit = 0, at = row * NARROW; unit < NARROW; unit++, at++) {
      narrow[unit]! += error * weights[at]!
      slopes[at]! += error * units[unit]!
    }
  }
}
