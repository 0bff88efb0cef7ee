// None of these is synchronous: that would freeze the game for everyone.
import { app, dialog, type BrowserWindow } from 'electron'
import { NOTICES_URL } from './app-scheme'
import { canPlaceWindows } from './full-screen'
import type { NativeText } from './text'
import { bringForward, createWindow } from './windows'

export async function confirmStop(window: BrowserWindow, stop: NativeText['stop']): Promise<boolean> {
  bringForward(window)
  const { response } = await dialog.showMessageBox(window, {
    type: 'question',
    title: app.name,
    message: stop.question,
    detail: stop.detail,
    buttons: [stop.keep, stop.confirm],
    defaultId: 0,
    cancelId: 0,
    noLink: true,
  })
  return response === 1
}

export async function explainNoTv(window: BrowserWindow, { noTv, wayland, ok }: NativeText): Promise<void> {
  const { title, drag } = canPlaceWindows() ? noTv : wayland
  const key = process.platform === 'darwin' ? '⌃⌘F' : 'F11'
  await dialog.showMessageBox(window, {
    type: 'info',
    title: app.name,
    message: title,
    detail: `${drag.replace('{key}', key)}\n\n${noTv.mirrored}`,
    buttons: [ok],
  })
}

export async function showAbout(window: BrowserWindow, { about, ok }: NativeText): Promise<void> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'info',
    title: about.title,
    message: `${app.name} ${app.getVersion()}`,
    detail: [about.unofficial, about.credits, `Electron ${process.versions.electron}`].join('\n\n'),
    buttons: [ok, about.notices],
    cancelId: 0,
    noLink: true,
  })
  if (response !== 1) return
  const notices = createWindow({
    title: about.notices,
    width: 760,
    show: true,
    backgroundColor: 'white',
    parent: window,
  })
  notices.removeMenu()
  await notices.loadURL(NOTICES_URL)
}
