import { execFileSync } from 'node:child_process'

const node = (...args: string[]) => execFileSync(process.execPath, args, { encoding: 'utf8' })

/** It drives the built desktop app with the tests' own helpers, so it runs apart. */
export function history(): Record<string, number> {
  node('scripts/run/prepare.mjs')
  return JSON.parse(node('scripts/run/bundled.mjs', 'tests/support/history-bench.ts'))
}
