import { STATE_CHANGED, type LauncherState, type Preferences } from '@shared/launcher'
import { bestLanguage } from '@shared/protocol'
import { app, shell, type BrowserWindow } from 'electron'
import { savedTable, type Flags, type Log } from '../host'
import { LAUNCHER_URL } from './app-scheme'
import { showAbout } from './dialogs'
import { setFullScreen } from './full-screen'
import { createLauncherWindow } from './launcher-window'
import { setMenu } from './menu'
import { NearbyTables } from './nearby'
import type { Place } from './places'
import { launcherRequests } from './requests'
import { DesktopSettings } from './settings'
import { nativeText, type NativeText } from './text'
import { Visit } from './visit'
import { bringForward, placeOf, showAt } from './windows'

/** The app shows either its launcher or one table. The two windows take each other's place, so they feel like one. */
export class Desktop {
  readonly settings: DesktopSettings
  private readonly nearby: NearbyTables
  private readonly launcher: BrowserWindow
  private visit?: Visit
  private leaving = false

  constructor(
    readonly flags: Flags,
    readonly log: Log,
  ) {
    this.settings = new DesktopSettings(flags.dataDir, (error) => log('The settings file failed', error))
    this.nearby = new NearbyTables(() => this.tellLauncher(), log)
    this.launcher = createLauncherWindow(launcherRequests(this))
    this.launcher.on('close', (event) => {
      event.preventDefault()
      void this.quit()
    })
  }

  async open(): Promise<void> {
    this.showLauncher()
    await this.launcher.loadURL(LAUNCHER_URL)
  }

  focus(): void {
    bringForward(this.front)
  }

  launcherState(): LauncherState {
    const { tables, searching, denied } = this.nearby
    const saved = savedTable(this.flags.dataDir)
    const unsandboxed = Boolean(process.env.APPIMAGE) && app.commandLine.hasSwitch('no-sandbox')
    return { version: app.getVersion(), preferences: this.preferences, saved, tables, searching, denied, unsandboxed }
  }

  remember(preferences: Partial<Preferences>): void {
    this.settings.update(preferences)
    if (preferences.language) this.updateMenu()
  }

  about(): Promise<void> {
    return showAbout(this.front, this.text)
  }

  /** Rejects, and stays in the launcher, when the page does not load. */
  async enter(place: Place): Promise<void> {
    const { name, language } = this.preferences
    place.url.searchParams.set('lang', language)
    if (name) place.url.searchParams.set('name', name)

    const visit = new Visit(place, this.text, () => void this.leave())
    try {
      // On macOS, hiding a window that is in full screen leaves a black screen.
      await Promise.all([visit.load(), setFullScreen(this.launcher, false)])
    } catch (error) {
      await visit.end()
      throw error
    }
    this.visit = visit
    showAt(visit.window, placeOf(this.launcher))
    this.launcher.hide()
    if (place.tableWindow?.wasOpen) visit.openTable()
    this.nearby.stop()
    this.updateMenu()
  }

  async quit({ ask } = { ask: true }): Promise<void> {
    if (await this.endVisit(ask)) app.exit()
  }

  private async leave(): Promise<void> {
    if (await this.endVisit(true)) this.showLauncher()
  }

  /** False when the host would rather play on, or is being asked already. */
  private async endVisit(ask: boolean): Promise<boolean> {
    if (ask && this.leaving) return false
    this.leaving = true
    try {
      if (ask && this.visit && !(await this.visit.mayEnd())) return false
      this.settings.update({ window: placeOf(this.front) })
      const { visit } = this
      this.visit = undefined
      await visit?.end().catch((error) => this.log('Closing the table failed', error))
      return true
    } finally {
      this.leaving = false
    }
  }

  private showLauncher(): void {
    if (this.flags.advertise) this.nearby.start()
    this.tellLauncher()
    this.updateMenu()
    showAt(this.launcher, this.settings.values.window)
  }

  private tellLauncher(): void {
    this.launcher.webContents.send(STATE_CHANGED, this.launcherState())
  }

  private updateMenu(): void {
    const { visit } = this
    setMenu(this.text, {
      openTable: visit && (() => visit.openTable()),
      toLauncher: visit && (() => void this.leave()),
      showLog: () => void shell.openPath(this.flags.dataDir),
      about: () => void this.about(),
    })
  }

  private get front(): BrowserWindow {
    return this.visit?.window ?? this.launcher
  }

  private get preferences(): Preferences {
    const { name, address, language = bestLanguage(app.getPreferredSystemLanguages()) } = this.settings.values
    return { name, address, language }
  }

  private get text(): NativeText {
    return nativeText(this.preferences.language)
  }
}
