import { screen, type BrowserWindow, type Display } from 'electron'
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

  constructor(private readonly owner: BrowserWindow) {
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

    // A window fills the display that it is on, so it has to move first.
    this.window.setFullScreen(false)
    this.window.setBounds(this.tv?.bounds ?? laptop.workArea)
    if (this.tv) this.window.setFullScreen(true)
  }
}
