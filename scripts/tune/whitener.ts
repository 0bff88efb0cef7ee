import { piecesOf, setOutputs } from '@shared/bots/layer'

/** Keeps a rare input from getting huge steps. */
const DAMPING = 0.03
const MEMORY = 0.98

/**
 * A layer's inputs rise and fall together, and plain descent is then very slow to tell them apart, such as a card in the hand
 * from the same card in play. This turns the slopes to axes along which they are independent, and the steps back again.
 */
export class Whitener {
  /** The products of each two inputs' slopes, in the lower triangle. */
  private readonly products: Float64Array[]
  /** The inverse of their Cholesky factor, and its transpose. */
  private readonly forth: Float64Array[]
  private readonly back: Float64Array[]

  constructor(inputs: number) {
    const square = () => piecesOf(new Float64Array(inputs * inputs), inputs)
    ;[this.products, this.forth, this.back] = [square(), square(), square()]
  }

  watch(slopes: Float64Array): void {
    const { products } = this
    const rows = piecesOf(slopes, slopes.length / products.length)
    rows.forEach((row, one) => {
      for (let other = 0; other <= one; other++)
        products[one]![other] = MEMORY * products[one]![other]! + dot(row, rows[other]!, row.length)
    })
    const mean = products.reduce((sum, row, at) => sum + row[at]!, 1e-30) / products.length
    const factor = products.map((row) => row.map((product) => product / mean))
    factor.forEach((row, one) => {
      for (let other = 0; other < one; other++)
        row[other] = (row[other]! - dot(row, factor[other]!, other)) / factor[other]![other]!
      row[one] = Math.sqrt(row[one]! + DAMPING - dot(row, row, one))
      for (let other = 0; other <= one; other++) {
        const inverse = (Number(one === other) - dot(row, this.back[other]!, one)) / row[one]!
        this.forth[one]![other] = this.back[other]![one] = inverse
      }
    })
  }

  whiten(slopes: Float64Array): Float64Array {
    return product(this.forth, slopes)
  }

  restore(steps: Float64Array): Float64Array {
    return product(this.back, steps)
  }
}

function dot(one: Float64Array, other: Float64Array, length: number): number {
  let sum = 0
  for (let at = 0; at < length; at++) sum += one[at]! * other[at]!
  return sum
}

function product(rows: Float64Array[], layer: Float64Array): Float64Array {
  const result = new Float64Array(layer.length)
  piecesOf(result, layer.length / rows.length).forEach((outputs, at) => setOutputs(outputs, rows[at]!, layer))
  return result
}
