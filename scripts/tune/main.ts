import { appendFileSync, readFileSync, writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { botsAt } from '../games/entrants'
import { runCommand, wholeNumber } from '../support/command'
import { rounded } from '../support/statistics'
import { record, type Recording } from './games'
import { train } from './train'

/** The first release, whose bots played by rules written for each card. */
const TEACHER = '5ec5141'

const FLAGS = {
  deals: { type: 'string', default: '60000' },
  own: { type: 'string', default: '3000' },
  keep: { type: 'string' },
  out: { type: 'string', default: 'shared/bots/tuned.json' },
} as const

const shortened = (_: string, value: unknown) => (typeof value === 'number' ? rounded(value, 3) : value)

/** The teacher's games never change, so a file can keep them from one run to the next, one to a line. */
function teacher(file: string | undefined): (deal: number) => Recording {
  const create = botsAt(TEACHER)
  const kept = file ? readFileSync(file, { encoding: 'utf8', flag: 'a+' }).split('\n') : []
  return (deal) => {
    const line = kept[deal]
    if (line) return JSON.parse(line) as Recording
    const moves = record(deal, create)
    if (file) appendFileSync(file, `${JSON.stringify(moves)}\n`)
    return moves
  }
}

void runCommand(() => {
  const { values } = parseArgs({ options: FLAGS })
  const course = { taught: wholeNumber('deals', values.deals, 1), own: wholeNumber('own', values.own, 0) }
  // A path that cannot be written should fail now, not after the run.
  writeFileSync(values.out, '', { flag: 'a' })
  const { tuning, loss } = train({ ...course, lesson: teacher(values.keep) })
  writeFileSync(values.out, `${JSON.stringify(tuning, shortened)}\n`)
  console.log(
    `Wrote ${values.out} after ${tuning.games} games. The mean surprise at the winner is ${rounded(loss, 4)} nats.`,
  )
})
