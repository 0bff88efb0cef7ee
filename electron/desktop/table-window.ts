import { screen, type BrowserWindow, type Display, type Rectangle } from 'electron'
import { canPlaceWindows, setFullScreen } from './full-screen'
import { tableSession } from './security'
import { bringForward, createWindow } from './windows'

/** The public table: full screen on the TV when there is one, and following it as it is plugged in and out. */
export class TableWindow {
  readonly window = createWindow({
    width: 1280,
    height: 720,
    autoHideMenuBar: true,
    // The room keeps watching while the host works in another window.
    webPreferences: { session: tableSession(), backgroundThrottling: false },
  })
  private tv?: Display
  /** One move at a time: a TV can come and go while the window is still on its way. */
  private moves = Promise.resolve()

  constructor(private readonly owner: BrowserWindow) {
    // Full screen would cover the laptop's own display.
    if (!canPlaceWindows()) return
    const follow = () => this.followTv()
    screen.on('display-added', follow).on('display-removed', follow)
    this.window.on('closed', () => screen.off('display-added', follow).off('display-removed', follow))
    this.followTv()
  }

  get isOnTv(): boolean {
    return this.tv !== undefined
  }

  show(url: string): void {
    // A failed load is tried again by the window itself.
    if (this.window.webContents.getURL() !== url) this.window.loadURL(url).catch(() => {})
    bringForward(this.window)
  }

  private followTv(): void {
    const displays = screen.getAllDisplays()
    if (displays.some(({ id }) => id === this.tv?.id)) return
    const laptop = screen.getDisplayMatching(this.owner.getBounds())
    const hadTv = this.isOnTv
    this.tv = displays.find(({ id }) => id !== laptop.id)
    if (!this.tv && !hadTv) return
    const [bounds, fullScreen] = [this.tv?.bounds ?? laptop.workArea, this.isOnTv]
    this.moves = this.moves.then(() => this.moveTo(bounds, fullScreen))
  }

  /** A window fills the display that it is on, so it has to move first. */
  private async moveTo(bounds: Rectangle, fullScreen: boolean): Promise<void> {
    const { window } = this
    if (!window.isDestroyed()) await setFullScreen(window, false)
    if (window.isDestroyed()) return
    window.setBounds(bounds)
    if (fullScreen) await setFullScreen(window, true)
  }
}
