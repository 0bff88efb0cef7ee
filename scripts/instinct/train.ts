import { packed, type Learnt } from '@shared/bots/instinct/learnt'
import { layersIn, sizeOf } from '@shared/bots/instinct/network'
import { seededNumbers } from '@shared/engine'
import { Adam } from './adam'
import { KNOWN, READING, type Stint, type Tally } from './games'

/** It is fixed, so that every machine writes the same file. */
const THREADS = 2
const DECISIONS_A_STINT = 2500
/** More than a stint can have. */
const DEALS_A_STINT = DECISIONS_A_STINT + 1
const RATE = 0.005
/** The rate grows for so many steps, and then falls to nothing by the last. */
const WARM_UP = 150
const CURIOSITY = { first: 0.009, last: 0.001 }

/** What the threads share with the learner: one array of weights, and one of slopes each. */
export interface Gear {
  weights: Float64Array
  slopes: Float64Array
}

const shared = () => new Float64Array(new SharedArrayBuffer(sizeOf(READING.shape) * Float64Array.BYTES_PER_ELEMENT))

/** A network of zeros has no slopes, so its inner weights start at random. */
export function freshGear(): Gear[] {
  const weights = shared()
  const random = seededNumbers(1)
  const { inputs, links } = layersIn(weights, READING.shape)
  inputs.set(inputs.map(() => 0.25 * (random() - 0.5)))
  links.set(links.map(() => 0.3 * (random() - 0.5)))
  return Array.from({ length: THREADS }, () => ({ weights, slopes: shared() }))
}

/** `play` gives each stint to the thread that has the `gear` in the same place. */
export async function train(gear: Gear[], steps: number, play: (stints: Stint[]) => Promise<Tally[]>): Promise<Learnt> {
  const adam = new Adam(gear[0]!.weights)
  let games = 0
  for (let step = 0; step < steps; step++) {
    const left = 1 - step / steps
    const curiosity = CURIOSITY.last + left * (CURIOSITY.first - CURIOSITY.last)
    const dealAt = (thread: number) => (step * THREADS + thread) * DEALS_A_STINT
    const tallies = await play(gear.map((_, at) => ({ deal: dealAt(at), decisions: DECISIONS_A_STINT, curiosity })))
    for (const tally of tallies) games += tally.games
    adam.step(
      gear.map(({ slopes }) => slopes),
      RATE * left * Math.min(1, (step + 1) / WARM_UP),
    )
  }
  return { games, ...KNOWN, weights: packed(adam.learnt()) }
}
