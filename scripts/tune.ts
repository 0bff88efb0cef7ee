import { HARD } from '@shared/bots/levels'
import { UNTUNED } from '@shared/bots/weights'
import { writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { progress, runCommand, wholeNumber } from './command'
import { climb } from './tune/climb'

const FLAGS = {
  deals: { type: 'string', default: '40000' },
  resume: { type: 'boolean', default: false },
  out: { type: 'string', default: 'shared/bots/tuned.json' },
} as const

const rounded = (_: string, value: unknown) => (typeof value === 'number' ? Number(value.toFixed(3)) : value)

void runCommand(() => {
  const { values } = parseArgs({ options: FLAGS })
  const deals = wholeNumber('deals', values.deals, 1)
  // A path that cannot be written should fail now, not after the run.
  writeFileSync(values.out, '', { flag: 'a' })
  const tuning = climb(values.resume ? HARD.tuning : UNTUNED, deals, progress(deals, 'deals'))
  writeFileSync(values.out, `${JSON.stringify(tuning, rounded, 2)}\n`)
  console.log(`Wrote ${values.out} after ${2 * deals} games`)
})
