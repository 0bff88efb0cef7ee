import { writeFileSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { parseArgs } from 'node:util'
import { isMainThread } from 'node:worker_threads'
import { botOf, entrantNamed } from '../games/entrants'
import { runCommand, wholeNumber } from '../support/command'
import { rounded } from '../support/statistics'
import { crewOf, work } from './crew'
import { playWith } from './players'
import { train } from './train'

/** The first release, whose bots played by rules written for each card, and ten times as fast as today's. */
const TEACHER = 'hard@5ec5141'

const FLAGS = {
  deals: { type: 'string', default: '300000' },
  careless: { type: 'string', default: '60000' },
  own: { type: 'string', default: '56000' },
  out: { type: 'string', default: 'shared/bots/tuned.json' },
} as const

const shortened = (_: string, value: unknown) => (typeof value === 'number' ? rounded(value, 3) : value)

async function main(): Promise<void> {
  const { values } = parseArgs({ options: FLAGS })
  const course = {
    taught: wholeNumber('deals', values.deals, 1),
    careless: wholeNumber('careless', values.careless, 0),
    own: wholeNumber('own', values.own, 0),
  }
  // A path that cannot be written should fail now, not after the run.
  writeFileSync(values.out, '', { flag: 'a' })
  const crew = crewOf(new URL(import.meta.url), availableParallelism())
  const { tuning, loss } = await train(crew.play, course).finally(crew.dismiss)
  writeFileSync(values.out, `${JSON.stringify(tuning, shortened)}\n`)
  console.log(
    `Wrote ${values.out} after ${tuning.games} games. The mean surprise at the winner is ${rounded(loss, 4)} nats.`,
  )
}

if (isMainThread) void runCommand(main)
else {
  const teacher = entrantNamed(TEACHER)
  work(playWith((seed) => botOf(teacher, seed)))
}
