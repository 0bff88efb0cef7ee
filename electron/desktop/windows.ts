import { BrowserWindow, nativeImage, screen, type BrowserWindowConstructorOptions, type Rectangle } from 'electron'
import icon from '../../resources/icon.png?inline'
import { SANDBOXED } from './security'
import type { WindowPlace } from './settings'

const NIGHT = '#241430'
const RELOAD_DELAY_MS = 1000
const ABORTED = -3

/** A hidden, sandboxed window that reloads its page when that crashes or cannot be fetched. */
export function createWindow(options: BrowserWindowConstructorOptions): BrowserWindow {
  const window = new BrowserWindow({
    width: 1180,
    height: 760,
    minWidth: 720,
    minHeight: 560,
    show: false,
    backgroundColor: NIGHT,
    // Elsewhere the icon comes from the executable.
    icon: process.platform === 'linux' ? nativeImage.createFromDataURL(icon) : undefined,
    ...options,
    webPreferences: { ...options.webPreferences, ...SANDBOXED },
  })
  const reloadSoon = () => setTimeout(() => window.isDestroyed() || window.webContents.reload(), RELOAD_DELAY_MS)
  window.webContents.on('render-process-gone', reloadSoon)
  window.webContents.on('did-fail-load', (_event, code, _text, _url, isMainFrame) => {
    if (isMainFrame && code !== ABORTED) reloadSoon()
  })
  return window
}

export const placeOf = (window: BrowserWindow): WindowPlace => ({
  ...window.getNormalBounds(),
  maximized: window.isMaximized(),
})

const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(value, most))

/** The display that a window was left on may have gone, or shrunk. */
function onScreen(wanted: Rectangle): Rectangle {
  const area = screen.getDisplayMatching(wanted).workArea
  const width = clamp(wanted.width, 1, area.width)
  const height = clamp(wanted.height, 1, area.height)
  const x = clamp(wanted.x, area.x, area.x + area.width - width)
  const y = clamp(wanted.y, area.y, area.y + area.height - height)
  return { x, y, width, height }
}

export function showAt(window: BrowserWindow, place: WindowPlace | undefined): void {
  if (window.isMaximized()) window.unmaximize()
  window.setBounds(onScreen(place ?? window.getBounds()))
  if (place?.maximized) window.maximize()
  window.show()
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore()
  window.show()
}
