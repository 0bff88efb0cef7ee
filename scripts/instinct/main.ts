import { writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { isMainThread, workerData } from 'node:worker_threads'
import { runCommand, wholeNumber } from '../support/command'
import { crewOf, work } from '../support/crew'
import { stintsWith, type Stint, type Tally } from './games'
import { freshGear, train, type Gear } from './train'

const FLAGS = {
  steps: { type: 'string', default: '16000' },
  out: { type: 'string', default: 'shared/bots/instinct/learnt.json' },
} as const

const STEPS_A_REPORT = 500

/** Now and then it says how the games against `easy` go. The moves are still drawn by lot, so `hard` does better. */
function reporting(steps: number, play: (stints: Stint[]) => Promise<Tally[]>): typeof play {
  let [step, alone, won] = [0, 0, 0]
  return async (stints) => {
    const tallies = await play(stints)
    for (const tally of tallies) [alone, won] = [alone + tally.alone, won + tally.won]
    if (++step % STEPS_A_REPORT === 0) {
      console.error(`${step} of ${steps} steps: it wins ${((100 * won) / alone).toFixed(1)}% alone against easy`)
      alone = won = 0
    }
    return tallies
  }
}

async function main(): Promise<void> {
  const { values } = parseArgs({ options: FLAGS })
  const steps = wholeNumber('steps', values.steps, 1)
  // A path that cannot be written should fail now, not after the run.
  writeFileSync(values.out, '', { flag: 'a' })
  const gear = freshGear()
  const crew = crewOf<Stint, Tally>(new URL(import.meta.url), gear)
  const learnt = await train(gear, steps, reporting(steps, crew.ask)).finally(crew.dismiss)
  writeFileSync(values.out, `${JSON.stringify(learnt)}\n`)
  console.log(`Wrote ${values.out} after ${learnt.games} games.`)
}

if (isMainThread) void runCommand(main)
else {
  const { weights, slopes } = workerData as Gear
  work(stintsWith(weights, slopes))
}
