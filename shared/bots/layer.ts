import type { Numbers } from './tuning'

// A layer's weights lie input by input, `width` to each. These loops take much of a decision and most of tuning, so they
// skip the inputs that are 0 and work on eight outputs at once. Every width is a multiple of eight.

const MOST_INPUTS = 256
const places = new Int32Array(MOST_INPUTS)
const amounts = new Float64Array(MOST_INPUTS)

/** Notes the inputs that are not 0, and gives their number. */
function gather(inputs: Float64Array, width: number): number {
  let count = 0
  for (let at = 0; at < inputs.length; at++) {
    places[count] = at * width
    count += Number((amounts[count] = inputs[at]!) !== 0)
  }
  return count
}

/** The same for inputs that are 1 or 0, from a list of the first. */
function list(rows: readonly number[], width: number): number {
  for (let at = 0; at < rows.length; at++) {
    places[at] = rows[at]! * width
    amounts[at] = 1
  }
  return rows.length
}

export function setOutputs(outputs: Float64Array, inputs: Float64Array, weights: Float64Array): void {
  sum(outputs, gather(inputs, outputs.length), weights)
}

function sum(outputs: Float64Array, count: number, weights: Float64Array): void {
  for (let first = 0; first < outputs.length; first += 8) {
    // prettier-ignore
    let a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0
    for (let input = 0; input < count; input++) {
      const amount = amounts[input]!
      const at = places[input]! + first
      a += amount * weights[at]!
      b += amount * weights[at + 1]!
      c += amount * weights[at + 2]!
      d += amount * weights[at + 3]!
      e += amount * weights[at + 4]!
      f += amount * weights[at + 5]!
      g += amount * weights[at + 6]!
      h += amount * weights[at + 7]!
    }
    outputs[first] = a
    outputs[first + 1] = b
    outputs[first + 2] = c
    outputs[first + 3] = d
    outputs[first + 4] = e
    outputs[first + 5] = f
    outputs[first + 6] = g
    outputs[first + 7] = h
  }
}

/** `setOutputs` for inputs that are on or off. `rows` are those that are on. */
export function sumRows(outputs: Float64Array, rows: readonly number[], weights: Float64Array): void {
  sum(outputs, list(rows, outputs.length), weights)
}

/** One row of the weights times the `units`. */
export function dotAt(units: Float64Array, weights: Float64Array, row: number): number {
  // prettier-ignore
  let a = 0, b = 0, c = 0, d = 0
  for (let unit = 0, at = row * units.length; unit < units.length; unit += 4, at += 4) {
    a += units[unit]! * weights[at]!
    b += units[unit + 1]! * weights[at + 1]!
    c += units[unit + 2]! * weights[at + 2]!
    d += units[unit + 3]! * weights[at + 3]!
  }
  return a + b + c + d
}

/** Adds each weight's share in the errors of the outputs. */
export function addSlopes(slopes: Float64Array, inputs: Float64Array, errors: Float64Array): void {
  spread(slopes, gather(inputs, errors.length), errors)
}

export function addToRows(slopes: Float64Array, rows: readonly number[], errors: Float64Array): void {
  spread(slopes, list(rows, errors.length), errors)
}

function spread(slopes: Float64Array, count: number, errors: Float64Array): void {
  for (let first = 0; first < errors.length; first += 4) {
    // prettier-ignore
    const a = errors[first]!, b = errors[first + 1]!, c = errors[first + 2]!, d = errors[first + 3]!
    for (let input = 0; input < count; input++) {
      const amount = amounts[input]!
      const at = places[input]! + first
      slopes[at]! += amount * a
      slopes[at + 1]! += amount * b
      slopes[at + 2]! += amount * c
      slopes[at + 3]! += amount * d
    }
  }
}

/** A tuning has a list for each input, which holds one part of `width` numbers after another. This sums some parts. */
export function layerOf(learnt: Numbers, inputs: readonly string[], parts: number[], width: number): Float64Array {
  const weights = new Float64Array(inputs.length * width)
  inputs.forEach((name, input) => {
    const list = learnt[name]
    if (!list) return
    for (const part of parts)
      for (let at = 0; at < width; at++) weights[input * width + at]! += list[part * width + at]!
  })
  return weights
}

/** Cuts an array into equal pieces, which share its memory. */
export const piecesOf = (array: Float64Array, size: number): Float64Array[] =>
  Array.from({ length: array.length / size }, (_, at) => array.subarray(at * size, (at + 1) * size))
