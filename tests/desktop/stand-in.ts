import { EventEmitter } from 'node:events'
import { setImmediate as settled } from 'node:timers/promises'
import { vi } from 'vitest'

const area = (x: number) => ({ x, y: 0, width: 1920, height: 1080 })
export const LAPTOP = { id: 1, bounds: area(0), workArea: area(0) }
export const TV = { id: 2, bounds: area(1920), workArea: area(1920) }

const emitter = (methods: object) => Object.assign(new EventEmitter(), methods)

/** On macOS it slides in and out of full screen, and ignores its orders until that has ended. */
class BrowserWindow extends EventEmitter {
  static newest: BrowserWindow
  webContents = emitter({ setWindowOpenHandler() {}, getURL: () => '', send() {} })
  hiddenWhile?: 'windowed' | 'full screen'
  private bounds = LAPTOP.bounds
  private fullScreen = false
  private sliding = false
  private destroyed = false

  constructor() {
    super()
    BrowserWindow.newest = this
  }

  setFullScreen(on: boolean) {
    if (process.platform !== 'darwin') this.fullScreen = on
    else if (on !== this.fullScreen) this.sliding = true
  }

  async finishSliding() {
    while (this.sliding) {
      this.sliding = false
      this.fullScreen = !this.fullScreen
      this.emit(this.fullScreen ? 'enter-full-screen' : 'leave-full-screen')
      await settled()
    }
  }

  setBounds(bounds: typeof LAPTOP.bounds) {
    if (!this.fullScreen && !this.sliding) this.bounds = bounds
  }

  destroy() {
    this.destroyed = true
    this.emit('closed')
  }

  hide = () => (this.hiddenWhile = this.fullScreen ? 'full screen' : 'windowed')
  show = () => {}
  loadURL = async () => {}
  getBounds = () => this.bounds
  getNormalBounds = () => this.bounds
  isFullScreen = () => this.fullScreen
  isDestroyed = () => this.destroyed
  isMinimized = () => false
  isMaximized = () => false
}

/** As much of Electron as the desktop app's windows use. */
export const electron = {
  BrowserWindow,
  app: {
    commandLine: { getSwitchValue: vi.fn(() => ''), hasSwitch: vi.fn(() => false) },
    getAppPath: () => '.',
    getVersion: () => '0',
    getPreferredSystemLanguages: () => ['en'],
  },
  screen: emitter({ getAllDisplays: vi.fn(() => [LAPTOP]), getDisplayMatching: () => LAPTOP }),
  dialog: { showMessageBox: vi.fn(async () => ({ response: 0 })) },
  powerSaveBlocker: { start: vi.fn(), stop: vi.fn() },
  powerMonitor: new EventEmitter(),
  session: { fromPartition() {} },
  nativeImage: { createFromDataURL() {} },
  ipcMain: { handle() {} },
  Menu: { buildFromTemplate() {}, setApplicationMenu() {} },
}
