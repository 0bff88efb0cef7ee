import { MEASURE_NAMES } from '@shared/bots/evaluator/measures'
import { untuned, type Tuning } from '@shared/bots/tuning'
import { spawnSync } from 'node:child_process'

export const TUNING_FILE = 'shared/bots/tuned.json'

/** The tuning as it was at a commit, to go on from. */
export function tuningAt(commit: string): Tuning {
  const shown = spawnSync('git', ['show', '--end-of-options', `${commit}:${TUNING_FILE}`], { encoding: 'utf8' })
  if (shown.status !== 0) throw new Error(`This repository has no tuning at "${commit}"`)
  const tuning = JSON.parse(shown.stdout) as Partial<Tuning>
  if (Object.keys(tuning.measures ?? {}).join() !== MEASURE_NAMES.join())
    throw new Error(`The tuning at "${commit}" measures other things than today's bots do`)
  return { ...untuned(), ...tuning }
}
