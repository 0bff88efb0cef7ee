import { writeFileSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { parseArgs } from 'node:util'
import { isMainThread } from 'node:worker_threads'
import { botOf, entrantNamed } from '../games/entrants'
import { runCommand, wholeNumber } from '../support/command'
import { crewOf, work, type Crew } from '../support/crew'
import { rounded } from '../support/statistics'
import { TUNING_FILE, tuningAt } from './earlier'
import { playWith } from './players'
import type { Notes } from './study'
import { train, trainOn, type Play } from './train'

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

type Job = Parameters<Play>

/** Shares the deals among the threads. The notes come back in order, so the number of threads changes nothing. */
const sharedAmong =
  (crew: Crew<Job, Notes[]>, threads: number): Play =>
  async (stage, deals, tuning) => {
    const share = Math.ceil(deals.length / threads)
    const jobOf = (_: unknown, at: number): Job => [stage, deals.slice(at * share, (at + 1) * share), tuning]
    return (await crew.ask(Array.from({ length: threads }, jobOf))).flat()
  }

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
  const threads = availableParallelism()
  const crew = crewOf<Job, Notes[]>(new URL(import.meta.url), Array.from({ length: threads }))
  const play = sharedAmong(crew, threads)
  const tuning = await (earlier ? trainOn(play, course, earlier) : train(play, course)).finally(crew.dismiss)
  writeFileSync(values.out, `${JSON.stringify(tuning, shortened)}\n`)
  console.log(`Wrote ${values.out} after ${tuning.games} games.`)
}

if (isMainThread) void runCommand(main)
else {
  const teacher = entrantNamed(TEACHER)
  const play = playWith((seed) => botOf(teacher, seed))
  work((job: Job) => play(...job))
}
