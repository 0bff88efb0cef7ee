import { dotAt, setOutputs, sumRows } from '../layer'

// Inputs that are on or off drive a wide layer, and that a narrow one. Only the outputs that are asked for are worked out.

export const WIDE = 128
export const NARROW = 64
/** The last unit of each layer is always this, which gives the next its biases. */
const WIDE_BIAS = 1
const NARROW_BIAS = 8
export const OUTPUT_SCALE = 0.5

/** Each layer lies row by row in one array of weights, or of their slopes. */
export interface Layers {
  /** `WIDE` for each input. */
  inputs: Float64Array
  /** `NARROW` for each wide unit. */
  links: Float64Array
  /** `NARROW` for each output. */
  outputs: Float64Array
}

export interface Shape {
  inputs: number
  outputs: number
}

export const sizeOf = ({ inputs, outputs }: Shape): number => inputs * WIDE + (WIDE + outputs) * NARROW

export function layersIn(all: Float64Array, { inputs }: Shape): Layers {
  const [links, outputs] = [inputs * WIDE, inputs * WIDE + WIDE * NARROW]
  return { inputs: all.subarray(0, links), links: all.subarray(links, outputs), outputs: all.subarray(outputs) }
}

function rectify(units: Float64Array, bias: number): void {
  for (let at = 0; at < units.length; at++) units[at] = (units[at]! + Math.abs(units[at]!)) / 2
  units[units.length - 1] = bias
}

/** What the network makes of one position. */
export class Units {
  readonly wide = new Float64Array(WIDE)
  readonly narrow = new Float64Array(NARROW)

  constructor(private readonly layers: Layers) {}

  set(inputs: readonly number[]): void {
    const { wide, narrow, layers } = this
    sumRows(wide, inputs, layers.inputs)
    rectify(wide, WIDE_BIAS)
    setOutputs(narrow, wide, layers.links)
    rectify(narrow, NARROW_BIAS)
  }

  output(row: number): number {
    return OUTPUT_SCALE * dotAt(this.narrow, this.layers.outputs, row)
  }
}
