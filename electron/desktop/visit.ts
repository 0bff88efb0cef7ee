import { powerMonitor, powerSaveBlocker } from 'electron'
import { confirmStop, explainNoTv } from './dialogs'
import type { Place } from './places'
import { originOf, tableSession } from './security'
import { TableWindow } from './table-window'
import type { NativeText } from './text'
import { createWindow } from './windows'

/** A stay at one table: its page, its table window, and the laptop's care for the game meanwhile. */
export class Visit {
  /** It has no preload: its page may come from another machine. */
  readonly window = createWindow({ webPreferences: { session: tableSession(), backgroundThrottling: false } })
  private table?: TableWindow
  private explainedNoTv = false
  /** Held between games too: Windows can sleep the moment that it is released, with the recap on the TV. */
  private readonly displayBlocker = powerSaveBlocker.start('prevent-display-sleep')
  private readonly suspend = () => this.place.host?.suspend()
  private readonly wake = () => this.place.host?.wake()

  constructor(
    private readonly place: Place,
    private readonly text: NativeText,
    onLeave: () => void,
  ) {
    const leave = (event: { preventDefault(): void }) => {
      event.preventDefault()
      onLeave()
    }
    this.window.on('close', leave)
    this.window.webContents.on('will-navigate', (event) => this.isPage(event.url, '/launcher') && leave(event))
    this.window.webContents.setWindowOpenHandler(({ url }) => {
      if (this.isPage(url, '/table')) this.openTable(url)
      return { action: 'deny' }
    })

    powerMonitor.on('suspend', this.suspend).on('resume', this.wake)
  }

  load(): Promise<void> {
    return this.window.loadURL(this.place.url.href)
  }

  openTable(url = new URL('/table', this.place.url).href): void {
    if (!this.table || this.table.window.isDestroyed()) {
      this.table = new TableWindow(this.window)
      this.place.tableWindow?.remember(true)
      this.table.window.on('close', () => this.place.tableWindow?.remember(false))
    }
    this.table.show(url)
    if (this.table.isOnTv || this.explainedNoTv) return
    this.explainedNoTv = true
    void explainNoTv(this.table.window, this.text)
  }

  async mayEnd(): Promise<boolean> {
    const { host, alone } = this.place
    if (alone || !host) return true
    if (!host.isSaved) return confirmStop(this.window, { ...this.text.stop, ...this.text.stopUnsaved })
    return !host.status().playing || confirmStop(this.window, this.text.stop)
  }

  async end(): Promise<void> {
    powerMonitor.off('suspend', this.suspend).off('resume', this.wake)
    if (this.table && !this.table.window.isDestroyed()) this.table.window.destroy()
    this.window.destroy()
    powerSaveBlocker.stop(this.displayBlocker)
    await this.place.host?.close()
  }

  private isPage(url: string, path: string): boolean {
    return originOf(url) === this.place.url.origin && new URL(url).pathname === path
  }
}
