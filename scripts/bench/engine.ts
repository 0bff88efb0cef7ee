import { execFileSync } from 'node:child_process'
import { bundle } from '../support/bundle'

export function engine() {
  const program = bundle('scripts/bench/engine-main.ts')
  try {
    return { decisionsPerSecond: Number(execFileSync(process.execPath, [program.file], { encoding: 'utf8' })) }
  } finally {
    program.remove()
  }
}
