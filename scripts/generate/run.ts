import { execFileSync } from 'node:child_process'

/** In a process of its own, which reads every source afresh. */
export function generate(): void {
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/generate/main.ts'], { stdio: 'inherit' })
}
