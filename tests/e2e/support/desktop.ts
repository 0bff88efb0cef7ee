import { _electron, expect, type Page } from '@playwright/test'
import { once } from 'node:events'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { electronFlags, findElectron } from '../../../scripts/setup/machine.mjs'
import { temporaryFolder } from '../../../scripts/support/temporary-folder'
import { startTestHost, type TestHostOptions } from '../../support/host'
import { test as base } from './fixtures'
import { FIXED_LUCK } from './launch'
import { translator } from './text'

export const LOOPBACK = ['--listen', '127.0.0.1', '--no-advertise']

export interface AppOptions {
  dataDir?: string
  flags?: string[]
  /** A table that an earlier host has left in the data folder. */
  saved?: TestHostOptions
}

/** A window may draw no frames while another test's covers it, or after the GPU process has failed to start on a virtual display. */
const ALWAYS_DRAWS = ['--disable-gpu', '--disable-backgrounding-occluded-windows']

export const appArguments = (dataDir: string, flags: string[]) => [
  ...electronFlags(),
  ...ALWAYS_DRAWS,
  '--data-dir',
  dataDir,
  ...flags,
]

/** Whatever the language of the machine that runs the tests. */
export function speakEnglish(dataDir: string): void {
  const settings = join(dataDir, 'desktop.json')
  if (!existsSync(settings)) writeFileSync(settings, '{ "language": "en" }')
}

/** The built desktop app in real Electron, at its launcher. Its dialogs are recorded, and answered as the test says. */
export async function launchApp(options: AppOptions = {}) {
  const { dataDir = temporaryFolder(), flags = [...LOOPBACK, '--port', '0'] } = options
  const saved = options.saved && (await startTestHost({ ...options.saved, dataDir }))
  await saved?.close()
  speakEnglish(dataDir)
  const electron = await _electron.launch({
    executablePath: findElectron(),
    args: [...FIXED_LUCK, '.', ...appArguments(dataDir, flags)],
  })
  const child = electron.process()
  const exited = once(child, 'exit')
  const launcher = await electron.firstWindow()
  await launcher.getByRole('heading', { name: 'Sundown' }).waitFor()

  const dialogs = await electron.evaluateHandle(({ dialog }) => {
    const dialogs = { shown: [], answer: '' }
    dialog.showMessageBox = async (_window, { message, buttons, cancelId = 0 }) => {
      dialogs.shown.push(message)
      return { response: buttons.includes(dialogs.answer) ? buttons.indexOf(dialogs.answer) : cancelId }
    }
    return dialogs
  })

  const visibleWindows = () =>
    electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()
        .filter((window) => window.isVisible())
        .map((window) => window.webContents.getURL()),
    )

  async function windowFrom(action: () => Promise<unknown>): Promise<Page> {
    const [page] = await Promise.all([electron.waitForEvent('window'), action()])
    await page.waitForURL(/^(http|sundown):/)
    return page
  }

  return {
    electron,
    launcher,
    dataDir,
    saved,
    exited,
    visibleWindows,
    windowFrom,

    /** Clicks a button of the launcher, and returns the table's page once it has taken the launcher's place. */
    async enter(button: string): Promise<Page> {
      const page = await windowFrom(() => launcher.getByRole('button', { name: button }).click())
      await expect.poll(visibleWindows, { timeout: 30_000 }).toEqual([expect.stringMatching(/^http:/)])
      return page
    },

    chooseFromMenu: (id: string) =>
      electron.evaluate(({ Menu }, id) => Menu.getApplicationMenu().getMenuItemById(id).click(), id),
    log: () => readFileSync(join(dataDir, 'sundown.log'), { encoding: 'utf8', flag: 'a+' }),
    dialogsShown: () => dialogs.evaluate(({ shown }) => shown),
    answerDialogs: (button: string) =>
      dialogs.evaluate((dialogs, answer) => Object.assign(dialogs, { answer }), button),

    async kill(): Promise<void> {
      // On Windows, Playwright's child is a shell around the app.
      if (child.exitCode === null && !child.signalCode)
        process.kill(await electron.evaluate(() => process.pid), 'SIGKILL')
      await exited
    },
  }
}

export type App = Awaited<ReturnType<typeof launchApp>>

/** A killed app's helpers write for a moment longer. Unlike `rmSync`, this looks at the folder again on each retry. */
export const removeFolder = (folder: string) => rm(folder, { recursive: true, force: true, maxRetries: 10 })

export const portOf = (page: Page) => Number(new URL(page.url()).port)

export const t = translator()

/** For a script that runs outside Playwright's runner. It ends the process, with the outcome as its exit code. */
export async function withApp(flags: string[], use: (app: App) => Promise<void>): Promise<void> {
  const app = await launchApp({ flags })
  const failure = await use(app).catch((error) => error)
  if (failure) console.error(failure)
  await app.kill()
  await removeFolder(app.dataDir)
  process.exit(failure ? 1 : 0)
}

export const test = base.extend<{ openApp: typeof launchApp }>({
  // eslint-disable-next-line no-empty-pattern
  openApp: async ({}, use) => {
    const apps: App[] = []
    await use(async (options) => {
      const app = await launchApp(options)
      apps.push(app)
      return app
    })
    for (const app of apps) await app.kill()
    for (const { dataDir } of apps) await removeFolder(dataDir)
  },
})

export { expect }
