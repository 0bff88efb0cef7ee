import { REQUESTS, type LauncherRequests } from '@shared/launcher'
import { ipcMain, type BrowserWindow, type IpcMainInvokeEvent } from 'electron'
import { LAUNCHER_URL, PRELOAD } from './app-scheme'
import { originOf } from './security'
import { createWindow } from './windows'

/** The only window with a preload, and the only one whose requests are answered. */
export function createLauncherWindow(requests: LauncherRequests): BrowserWindow {
  const window = createWindow({ webPreferences: { preload: PRELOAD } })

  const isLauncher = ({ senderFrame }: IpcMainInvokeEvent) =>
    senderFrame === window.webContents.mainFrame && originOf(senderFrame.url) === originOf(LAUNCHER_URL)

  for (const name of REQUESTS) {
    ipcMain.handle(name, (event, ...args) => {
      if (!isLauncher(event)) throw new Error('Only the launcher may ask that.')
      return Reflect.apply(requests[name], requests, args)
    })
  }
  return window
}
