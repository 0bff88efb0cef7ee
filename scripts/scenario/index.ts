import { brokenInvariant, type RuleBook } from '@shared/engine'
import { readFileSync } from 'node:fs'
import { parse } from 'yaml'
import { messageOf } from '../support/command'
import { checkExpectation } from './expectations'
import { expectStepSchema, parsed, scenarioSchema } from '@shared/scenario/format'
import { gameAt } from '@shared/scenario/position'
import { closeWindows, playStep } from '@shared/scenario/steps'

export type { Position } from '@shared/scenario/format'
export { gameAt } from '@shared/scenario/position'
export { moveFor, playStep } from '@shared/scenario/steps'

/** Plays one scenario on the real engine. It returns where and why it failed, if it did. */
export function failureOf(written: unknown, rules?: RuleBook): string | undefined {
  let where = 'position'
  try {
    const scenario = parsed(scenarioSchema, written)
    const game = gameAt(scenario, 1, rules)
    scenario.steps.forEach((step, index) => {
      where = `step ${index + 1} (${typeof step === 'string' ? step : JSON.stringify(step)})`
      if (typeof step === 'string') playStep(game, step)
      else {
        closeWindows(game)
        checkExpectation(game, parsed(expectStepSchema, step).expect)
      }
      const broken = brokenInvariant(game)
      if (broken) throw new Error(broken)
    })
    return undefined
  } catch (error) {
    return `${where}: ${messageOf(error)}`
  }
}

export function readScenarios(file: string): { name: string; written: unknown }[] {
  const list: unknown = parse(readFileSync(file, 'utf8'), { maxAliasCount: -1 })
  if (!Array.isArray(list)) throw new Error('it is not a list of scenarios')
  return list.map((written, index) => ({ name: String(written?.name ?? `scenario ${index + 1}`), written }))
}
