import { addSlopes } from '@shared/bots/layer'
import { CLUES } from '@shared/bots/memory/clues'
import { HUNCHES, Reader, VERDICTS, type Evidence } from '@shared/bots/memory/evidence'
import type { Numbers } from '@shared/bots/tuning'
import { ROLES, seededNumbers, seededRandom } from '@shared/engine'
import { shuffled } from '@shared/engine/kit'
import { Parameters, spreadsOf, stirred } from './parameters'

/** A piece of conduct. `before` and `truth` are of `KINDS`. */
export interface Example {
  evidence: Evidence
  before: number[]
  truth: number
}

const SPREADS = spreadsOf(ROLES.length * HUNCHES, () => 0.35)
const PULL = 0.0003
const EXAMPLES_A_STEP = 128

/** Learns to read roles: the odds before a piece of conduct, with its clues, should name the player's true kind. */
export class ClueLearner {
  private readonly hunches: Parameters
  private readonly verdicts: Parameters

  constructor(readonly learnt: Numbers = {}) {
    const random = seededNumbers(1)
    for (const name of CLUES) learnt[name] ??= stirred(SPREADS, random)
    const parametersOf = (names: readonly string[]) =>
      new Parameters(
        learnt,
        names,
        names.map(() => SPREADS),
      )
    ;[this.hunches, this.verdicts] = [parametersOf(CLUES), parametersOf(VERDICTS)]
  }

  learn(examples: readonly Example[], rate: number): void {
    const order = shuffled(seededRandom(1), examples)
    for (let start = 0; start < order.length; start += EXAMPLES_A_STEP)
      this.step(order.slice(start, start + EXAMPLES_A_STEP), rate)
  }

  private step(examples: readonly Example[], rate: number): void {
    const reader = new Reader(this.learnt)
    const { networks: slopes } = new Reader({})
    const errors = new Float64Array(HUNCHES)
    for (const { evidence, before, truth } of examples) {
      const after = reader.scoresOf(evidence).map((score, kind) => Math.exp(score) * before[kind]!)
      const total = after.reduce((sum, each) => sum + each)
      evidence.forEach((clues, role) => {
        if (!clues) return
        const hunches = reader.hunches[role]!
        errors.fill(0)
        VERDICTS.forEach((_, manner) => {
          const kind = manner * ROLES.length + role
          const error = after[kind]! / total - Number(kind === truth)
          for (let at = 0; at < HUNCHES; at++) {
            if (hunches[at] === 0) continue
            slopes[role]!.verdicts[manner * HUNCHES + at]! += error * hunches[at]!
            errors[at]! += error * reader.networks[role]!.verdicts[manner * HUNCHES + at]!
          }
        })
        reader.clues.set(clues)
        addSlopes(slopes[role]!.hunches, reader.clues, errors)
      })
    }
    for (const layer of ['hunches', 'verdicts'] as const) {
      slopes.forEach((network, role) => this[layer].add(network[layer], [role]))
      this[layer].step(rate, PULL)
    }
  }
}
