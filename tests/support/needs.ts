import { findElectron, findProgram, hasDisplay } from '../../scripts/setup/machine.mjs'

/** A program that runs its arguments on a private two-device network. docs/installing.md says what it must provide. */
export const TEST_LAN = process.env.SUNDOWN_TEST_LAN ?? ''

const NEEDS = {
  electron: { met: findElectron, what: 'an Electron binary' },
  display: { met: hasDisplay, what: 'a display (or xvfb-run)' },
  'test-lan': { met: () => TEST_LAN, what: 'a test LAN (SUNDOWN_TEST_LAN)' },
  linux: { met: () => process.platform === 'linux', what: 'Linux' },
  webkit: { met: () => findProgram('WebKitWebDriver'), what: 'WebKitWebDriver' },
}

/** Whether to skip tests that need these things. A skip is announced, and under CI it is a failure. */
export function lacks(...needs: (keyof typeof NEEDS)[]): boolean {
  const missing = needs.filter((need) => !NEEDS[need].met()).map((need) => NEEDS[need].what)
  if (missing.length === 0) return false
  const tests = `tests that need ${missing.join(' and ')}`
  if (process.env.CI) throw new Error(`CI may not skip the ${tests}.`)
  process.stderr.write(`\n*** SKIPPED: ${tests} ***\n`)
  return true
}
