// What this machine has. Nothing here installs or downloads, and nothing needs node_modules.
import { existsSync, readFileSync } from 'node:fs'
import { delimiter, join, resolve } from 'node:path'

export const isRoot = () => process.getuid?.() === 0

export const hasDisplay = () => process.platform !== 'linux' || !!(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)

export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean)
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync)
}

/** The Electron binary. The `electron` package would tell too, but it starts a download when there is none. */
export function findElectron() {
  const home = resolve('node_modules/electron')
  const pathFile = join(home, 'path.txt')
  const name = existsSync(pathFile) ? readFileSync(pathFile, 'utf8') : 'electron'
  return [join(process.env.ELECTRON_OVERRIDE_DIST_PATH || join(home, 'dist'), name)].find(existsSync)
}

/** A Chromium or Chrome of the system's, for Playwright to drive in place of its own. */
export function findChromium() {
  const { CHROMIUM_PATH, PROGRAMFILES, LOCALAPPDATA } = process.env
  const installed = [
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    ...[PROGRAMFILES, LOCALAPPDATA].filter(Boolean).map((root) => join(root, 'Google/Chrome/Application/chrome.exe')),
  ]
  return CHROMIUM_PATH || findProgram('chromium', 'google-chrome', 'chromium-browser') || installed.find(existsSync)
}

/** Chromium refuses to start as root with its sandbox on. */
export const electronFlags = () => (isRoot() ? ['--no-sandbox'] : [])
