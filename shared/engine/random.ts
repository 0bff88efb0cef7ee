import { chacha20 } from '@noble/ciphers/chacha.js'
import { hexToBytes } from '@noble/ciphers/utils.js'
import * as v from 'valibot'
import { nextSeeded } from './public'

const KEY_PATTERN = /^[0-9a-f]{64}$/

export const randomSchema = v.union([
  v.object({
    key: v.pipe(v.string(), v.regex(KEY_PATTERN)),
    counter: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  }),
  v.object({ seed: v.pipe(v.number(), v.safeInteger()) }),
])

/** The generator's whole state. It is saved with the game, so a reopened game goes on with the same cards. */
export type RandomState = v.InferOutput<typeof randomSchema>

const NONCE = new Uint8Array(12)

/** For live games, where six seen cards would give away a 32-bit seed. `key` is 256 random bits in hex. */
export function secureRandom(key: string): RandomState {
  if (!KEY_PATTERN.test(key)) throw new Error('A key is 64 hex digits')
  return { key, counter: 0 }
}

/** For simulations and tests. */
export const seededRandom = (seed: number): RandomState => ({ seed: seed | 0 })

export const copyOfRandom = (random: RandomState): RandomState =>
  'seed' in random ? { seed: random.seed } : { key: random.key, counter: random.counter }

function next(random: RandomState): number {
  if ('seed' in random) return nextSeeded(random)
  const bytes = chacha20(hexToBytes(random.key), NONCE, new Uint8Array(6), undefined, random.counter++)
  return bytes.reduce((fraction, byte) => (fraction + byte) / 256, 0)
}

export const randomBelow = (random: RandomState, limit: number): number => Math.floor(next(random) * limit)

export function shuffled<Item>(random: RandomState, items: readonly Item[]): Item[] {
  const result = [...items]
  for (let last = result.length - 1; last > 0; last--) {
    const other = randomBelow(random, last + 1)
    const item = result[last] as Item
    result[last] = result[other] as Item
    result[other] = item
  }
  return result
}
