import { HARD } from '@shared/bots/levels'
import { UNTUNED } from '@shared/bots/weights'
import { writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { progress, runCommand, wholeNumber } from '../support/command'
import { rounded } from '../support/statistics'
import { climb } from './climb'

const FLAGS = {
  deals: { type: 'string', default: '40000' },
  resume: { type: 'boolean', default: false },
  out: { type: 'string', default: 'shared/bots/tuned.json' },
} as const

const shortened = (_: string, value: unknown) => (typeof value === 'number' ? rounded(value, 3) : value)

void runCommand(() => {
  const { values } = parseArgs({ options: FLAGS })
  const deals = wholeNumber('deals', values.deals, 1)
  // A path that cannot be written should fail now, not after the run.
  writeFileSync(values.out, '', { flag: 'a' })
  const tuning = climb(values.resume ? HARD.tuning : UNTUNED, deals, progress(deals, 'deals'))
  writeFileSync(values.out, `${JSON.stringify(tuning, shortened, 2)}\n`)
  console.log(`Wrote ${values.out} after ${2 * deals} games`)
})
