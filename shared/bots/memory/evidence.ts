import { ROLES } from '../../engine/public'
import { layerOf, setOutputs } from '../layer'
import type { Numbers } from '../tuning'
import { CLUES } from './clues'
import { KINDS } from './manners'

// What conduct says about a player. For each role, a small network reads the clues as a player of that role would see them.

/** For each role, the clues. They are undefined for a role that the player cannot have. */
export type Evidence = (ArrayLike<number> | undefined)[]

export const HUNCHES = 32
/** The lists that say how much each hunch speaks for careful play of a role, and for careless. */
export const VERDICTS = ['verdict careful', 'verdict careless']

/** No act rules a role out, since people bluff and blunder. This is the most that one can count against a role. */
const LEAST_LIKELIHOOD = 0.002

const made = new WeakMap<Numbers, Reader>()

export class Reader {
  /** For each role. */
  readonly networks
  readonly clues = new Float64Array(CLUES.length)
  /** For each role, as the last evidence left them. */
  readonly hunches = ROLES.map(() => new Float64Array(HUNCHES))

  constructor(learnt: Numbers) {
    this.networks = ROLES.map((_, role) => ({
      hunches: layerOf(learnt, CLUES, [role], HUNCHES),
      verdicts: layerOf(learnt, VERDICTS, [role], HUNCHES),
    }))
  }

  static of(learnt: Numbers): Reader {
    const reader = made.get(learnt) ?? new Reader(learnt)
    made.set(learnt, reader)
    return reader
  }

  /** How likely each of `KINDS` is to act so, as a logarithm. */
  scoresOf(evidence: Evidence): number[] {
    const scores = KINDS.map(({ role }) => (evidence[role] ? 0 : -Infinity))
    evidence.forEach((clues, role) => {
      if (!clues) return
      const hunches = this.hunches[role]!
      const network = this.networks[role]!
      this.clues.set(clues)
      setOutputs(hunches, this.clues, network.hunches)
      for (let at = 0; at < HUNCHES; at++) {
        const hunch = (hunches[at] = Math.max(0, hunches[at]!))
        scores[role]! += hunch * network.verdicts[at]!
        scores[ROLES.length + role]! += hunch * network.verdicts[HUNCHES + at]!
      }
    })
    return scores
  }

  /** How likely each of `KINDS` is to act so. `trust` is how much that counts: 1 is all that it is worth. */
  likelihoodOf(evidence: Evidence, trust: number): number[] {
    const scores = this.scoresOf(evidence)
    const best = Math.max(...scores)
    return scores.map((score) => Math.exp(trust * Math.max(Math.log(LEAST_LIKELIHOOD), score - best)))
  }
}
