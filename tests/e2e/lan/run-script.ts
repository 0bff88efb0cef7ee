import { spawn } from 'node:child_process'
import { once } from 'node:events'

/**
 * Runs one of this folder's scripts behind a wrapper, and returns its exit code. Playwright drives Electron over
 * loopback, which each device of the test LAN has to itself, so each needs a driver of its own.
 */
export async function runScript([wrapper, ...args]: string[], name: string): Promise<number> {
  const script = [process.execPath, '--import', 'tsx', `tests/e2e/lan/${name}.ts`]
  const child = spawn(wrapper, [...args, ...script], { timeout: 300_000, stdio: ['ignore', 'inherit', 'inherit'] })
  const [code] = await once(child, 'exit')
  return code
}
