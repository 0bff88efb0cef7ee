import { resolve } from 'node:path'
import { findChromium, findProgram } from '../../../scripts/setup/machine.mjs'

/** Maps to this machine, but unlike `localhost` it is an insecure origin, as a host's LAN address is. */
export const PARTY_HOST = 'party.local'

/** For Node or Electron, before the program's name. */
export const FIXED_LUCK = ['-r', resolve('tests/e2e/support/fixed-luck.cjs')]

export const launchOptions = {
  // The headless shell opens a page for well under half of the whole browser's work.
  executablePath: process.env.CHROMIUM_PATH || (findProgram('chromium-headless-shell') ?? findChromium()),
  args: [`--host-resolver-rules=MAP ${PARTY_HOST} 127.0.0.1`, '--no-proxy-server'],
}
