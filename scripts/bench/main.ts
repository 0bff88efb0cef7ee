import { cpus, loadavg } from 'node:os'
import { parseArgs } from 'node:util'
import { oneOf, runCommand } from '../support/command'
import { rounded } from '../support/statistics'
import { engine } from './engine'
import { history } from './history'
import { crowd, latency, memory } from './host'
import { season } from './season'
import { waiting } from './waiting'

const PARTS = { engine, latency, crowd, memory, history, season, waiting }
const NAMES = Object.keys(PARTS) as (keyof typeof PARTS)[]
/** The others take minutes, or need a display. */
const USUAL = ['engine', 'latency', 'crowd', 'season']

void runCommand(async () => {
  const { values, positionals } = parseArgs({ options: { json: { type: 'boolean' } }, allowPositionals: true })
  const parts = (positionals.length > 0 ? positionals : USUAL).map((part) => oneOf('A part', part, NAMES))
  const machine = `${cpus().length} x ${cpus()[0]?.model}, Node ${process.versions.node}`
  const figures = { machine, loadBefore: rounded(loadavg()[0] ?? 0) }
  for (const part of parts) {
    console.error(`Measuring: ${part}`)
    Object.assign(figures, await PARTS[part]())
  }
  if (values.json) console.log(JSON.stringify(figures))
  else console.table(figures)
})
