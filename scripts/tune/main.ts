import { writeFileSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { parseArgs } from 'node:util'
import { isMainThread } from 'node:worker_threads'
import { botOf, entrantNamed } from '../games/entrants'
import { runCommand, wholeNumber } from '../support/command'
import { rounded } from '../support/statistics'
import { crewOf, work } from './crew'
import { TUNING_FILE, tuningAt } from './earlier'
import { playWith } from './players'
import { train, trainOn } from './train'

/** The first release, whose bots played by rules written for each card, and ten times as fast as today's. */
const TEACHER = 'hard@5ec5141'

const FLAGS = {
  deals: { type: 'string', default: '300000' },
  careless: { type: 'string', default: '60000' },
  own: { type: 'string', default: '56000' },
  from: { type: 'string' },
  out: { type: 'string', default: TUNING_FILE },
} as const

const shortened = (_: string, value: unknown) => (typeof value === 'number' ? rounded(value, 3) : value)

async function main(): Promise<void> {
  const { values } = parseArgs({ options: FLAGS })
  const course = {
    taught: wholeNumber('deals', values.deals, 1),
    careless: wholeNumber('careless', values.careless, 0),
    own: wholeNumber('own', values.own, 0),
  }
  const earlier = values.from === undefined ? undefined : tuningAt(values.from)
  // A path that cannot be written should fail now, not after the run.
  writeFileSync(values.out, '', { flag: 'a' })
  const crew = crewOf(new URL(import.meta.url), availableParallelism())
  const tuning = await (earlier ? trainOn(crew.play, course, earlier) : train(crew.play, course)).finally(crew.dismiss)
  writeFileSync(values.out, `${JSON.stringify(tuning, shortened)}\n`)
  console.log(`Wrote ${values.out} after ${tuning.games} games.`)
}

if (isMainThread) void runCommand(main)
else {
  const teacher = entrantNamed(TEACHER)
  work(playWith((seed) => botOf(teacher, seed)))
}
