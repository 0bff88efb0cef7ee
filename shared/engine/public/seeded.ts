/** Mulberry32: cheap and repeatable, and far too weak for a live game's deck. Returns a number in [0, 1). */
export function nextSeeded(state: { seed: number }): number {
  state.seed = (state.seed + 0x6d2b79f5) | 0
  let bits = Math.imul(state.seed ^ (state.seed >>> 15), state.seed | 1)
  bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61)
  return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32
}

/** A repeatable stand-in for `Math.random`. */
export function seededNumbers(seed: number): () => number {
  const state = { seed }
  return () => nextSeeded(state)
}
