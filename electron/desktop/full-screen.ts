import { app, type BrowserWindow } from 'electron'
import { once } from 'node:events'

/** macOS slides a window in and out of full screen in about a second, and sends no event if that fails. */
const SLIDE_LIMIT_MS = 3000

/** Resolves once the window can be moved or hidden. Only on macOS does that take time. */
export async function setFullScreen(window: BrowserWindow, on: boolean): Promise<void> {
  const slides = process.platform === 'darwin' && window.isFullScreen() !== on
  const signal = AbortSignal.timeout(SLIDE_LIMIT_MS)
  const done = slides && once(window, on ? 'enter-full-screen' : 'leave-full-screen', { signal }).catch(() => {})
  window.setFullScreen(on)
  await done
}

/** Wayland lets no program place a window, or learn where one is. */
export function canPlaceWindows(): boolean {
  const chosen = app.commandLine.getSwitchValue('ozone-platform')
  const system = chosen === 'x11' || chosen === 'wayland' ? chosen : process.env.XDG_SESSION_TYPE
  return process.platform !== 'linux' || system !== 'wayland'
}
