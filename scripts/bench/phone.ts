import { execFileSync } from 'node:child_process'

const node = (...args: string[]) => execFileSync(process.execPath, args, { encoding: 'utf8' })

export function phone(): Record<string, number> {
  node('scripts/prepare.mjs')
  return JSON.parse(node('scripts/bundled.mjs', 'tests/support/phone-bench.ts'))
}
