import { createHash, randomBytes } from 'node:crypto'

/** Gives 32 bytes that nobody can foresee, new ones each time. */
export type Luck = () => Buffer

export const systemLuck: Luck = () => randomBytes(32)

/** The same deals on every run, for tests and measurements. */
export function seededLuck(seed: number): Luck {
  let draws = 0
  return () => createHash('sha256').update(`${seed} ${draws++}`).digest()
}
