import { scoresOf, type Evidence } from '@shared/bots/memory/evidence'
import { KINDS } from '@shared/bots/memory/manners'
import type { Numbers } from '@shared/bots/tuning'

const RATE = 0.35

/** Logistic regression, one act at a time: the odds before an act, with its clues, should name the actor's true kind. */
export class ClueLearner {
  readonly weights: Numbers = {}
  /** The squares of each weight's steps so far, which slow it down (AdaGrad). */
  private readonly squares: Numbers = {}

  /** `before` and `truth` are of `KINDS`. */
  learn(evidence: Evidence, before: number[], truth: number): void {
    const after = scoresOf(evidence, this.weights).map((score, kind) => Math.exp(score) * before[kind]!)
    const total = after.reduce((sum, each) => sum + each)
    KINDS.forEach(({ role }, kind) => {
      const error = Number(kind === truth) - after[kind]! / total
      for (const [name, size] of evidence[role] ?? []) {
        if (size === 0) continue
        const weights = (this.weights[name] ??= KINDS.map(() => 0))
        const squares = (this.squares[name] ??= KINDS.map(() => 1))
        squares[kind]! += (error * size) ** 2
        weights[kind]! += (RATE * error * size) / Math.sqrt(squares[kind]!)
      }
    })
  }
}
