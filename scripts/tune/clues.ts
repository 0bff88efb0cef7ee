import { scoresOf, type Evidence } from '@shared/bots/memory/evidence'
import type { Odds } from '@shared/bots/memory/role-belief'
import type { Numbers } from '@shared/bots/tuning'
import { ROLES } from '@shared/engine'

const RATE = 0.35

/** Logistic regression, one act at a time: the odds before an act, with its clues, should name the actor's true role. */
export class ClueLearner {
  readonly weights: Numbers = {}
  /** The squares of each weight's steps so far, which slow it down (AdaGrad). */
  private readonly squares: Numbers = {}

  learn(evidence: Evidence, before: Odds, truth: number): void {
    const after = scoresOf(evidence, this.weights).map((score, role) => Math.exp(score) * before[role]!)
    const total = after.reduce((sum, each) => sum + each)
    evidence.forEach((clues = [], role) => {
      const error = Number(role === truth) - after[role]! / total
      for (const [name, size] of clues) {
        const weights = (this.weights[name] ??= ROLES.map(() => 0))
        const squares = (this.squares[name] ??= ROLES.map(() => 1))
        squares[role]! += (error * size) ** 2
        weights[role]! += (RATE * error * size) / Math.sqrt(squares[role]!)
      }
    })
  }
}
