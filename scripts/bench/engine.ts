import { execFileSync } from 'node:child_process'
import { bundle } from '../support/bundle'

export function engine() {
  const program = bundle('scripts/bench/engine-main.ts')
  try {
    const timed = (path: string) => Number(execFileSync(process.execPath, [program.file, path], { encoding: 'utf8' }))
    return { decisionsPerSecond: timed('full'), stepsPerSecond: timed('lean') }
  } finally {
    program.remove()
  }
}
