import { app } from 'electron'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { registerAppScheme } from './desktop/app-scheme'
import { Desktop } from './desktop/desktop'
import { ownFlags } from './desktop/own-flags'
import { lockDown } from './desktop/security'
import { createLog, HELP, parseFlags } from './host'

/** The single-instance lock lives in the profile, so there is one app for each data folder. */
function keepProfileIn(dataDir: string): void {
  const profile = join(dataDir, 'electron')
  try {
    mkdirSync(profile, { recursive: true, mode: 0o700 })
    app.setPath('userData', profile)
  } catch {
    // With the default profile the app can still join a table, and the launcher says why it cannot host one.
  }
}

async function main(): Promise<void> {
  const flags = parseFlags(ownFlags(process.argv))
  if (flags.help) {
    console.log(HELP)
    return app.exit()
  }
  keepProfileIn(flags.dataDir)
  if (!app.requestSingleInstanceLock()) return app.exit()

  // Left to itself, Electron would open a modal box, and the game would stand still behind it.
  const log = createLog(flags.dataDir)
  process.on('uncaughtException', (error) => log('Uncaught exception', error))
  process.on('unhandledRejection', (error) => log('Unhandled rejection', error))

  registerAppScheme()
  await app.whenReady()
  await lockDown()

  const desktop = new Desktop(flags, log)
  app.on('second-instance', () => desktop.focus())
  app.on('before-quit', (event) => {
    event.preventDefault()
    void desktop.quit()
  })
  for (const signal of ['SIGINT', 'SIGTERM']) {
    // Electron has taken these over by now, and Node takes one back only for its first listener.
    process.removeAllListeners(signal).on(signal, () => void desktop.quit({ ask: false }))
  }
  await desktop.open()
}

main().catch((error: Error) => {
  console.error(`sundown: ${error.message}`)
  app.exit(1)
})
