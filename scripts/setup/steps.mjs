// Each step does nothing when its work is done already, so every command can begin with the steps that it needs.
import './node-version.mjs'
import { spawnSync } from 'node:child_process'
import { existsSync, readdirSync, statSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join, resolve } from 'node:path'
import { findChromium, findElectron, findProgram, isRoot } from './machine.mjs'
import { fail, npm, say, succeeds, tool } from './programs.mjs'

const SOURCES = [
  'electron',
  'renderer',
  'shared',
  'resources',
  'scripts/build',
  'scripts/generate',
  'electron.vite.config.ts',
  'package.json',
]
/** The last file that a build writes. */
const BUILT = 'out/THIRD-PARTY-NOTICES.txt'

const require = createRequire(resolve('package.json'))

function changedAt(path) {
  const stats = statSync(path, { throwIfNoEntry: false })
  if (!stats) return 0
  const inside = stats.isDirectory() ? readdirSync(path) : []
  return Math.max(stats.mtimeMs, ...inside.map((name) => changedAt(join(path, name))))
}

function isInstalled() {
  const record = resolve('node_modules/.package-lock.json')
  if (!existsSync(record)) return false
  const installed = require(record).packages
  // On a Node that is too old, npm leaves out the bundler's binary without a word, since it counts as optional.
  if (!Object.keys(installed).some((path) => path.includes('@rolldown/binding-'))) return false
  return Object.entries(require('./package-lock.json').packages).every(
    ([path, wanted]) => !path || wanted.optional || installed[path]?.version === wanted.version,
  )
}

export function install() {
  if (isInstalled()) return
  say('installing packages…')
  const flags = ['--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error']
  if (!succeeds([...npm(), 'ci', ...flags])) fail('the packages could not be installed.')
}

export function build() {
  if (changedAt(BUILT) > Math.max(...SOURCES.map(changedAt))) return
  say('building…')
  if (!succeeds([...tool('electron-vite'), 'build', '--logLevel', 'warn'])) fail('the build failed.')
}

function downloadElectron() {
  say('downloading Electron…')
  const [command, ...args] = tool('electron', 'install-electron')
  const { status, stderr } = spawnSync(command, args, { stdio: ['ignore', 'ignore', 'pipe'], encoding: 'utf8' })
  if (status === 0) return
  // It prints a stack trace, of which the error's own line is the reason.
  say(`the download failed: ${/^\w*Error\b.*/m.exec(stderr)?.[0] ?? stderr.trim()}`)
}

/** The Electron binary, or nothing where it cannot be had. */
export function installElectron() {
  if (!findElectron() && !process.env.ELECTRON_OVERRIDE_DIST_PATH) downloadElectron()
  return findElectron()
}

export function installBrowser() {
  if (findChromium() || existsSync(require('@playwright/test').chromium.executablePath())) return
  say('installing a browser…')
  if (succeeds([...tool('@playwright/test', 'playwright'), 'install', 'chromium'])) return
  if (isRoot() && findProgram('apt-get')) {
    say("Playwright's download failed; installing the system's Chromium…")
    succeeds(['apt-get', 'update'])
    succeeds(['apt-get', 'install', '--yes', '--no-install-recommends', 'chromium', 'fonts-noto-cjk'])
  }
  if (!findChromium()) fail('no browser could be installed. Install Chromium or Chrome, or set CHROMIUM_PATH.')
}

/** In this process, so that signals and the exit code are the host's own. It reads its flags from the command line. */
export const hostFromTerminal = () => require('./out/main/cli.js')
