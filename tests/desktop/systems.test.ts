// Electron is a stand-in here, which behaves as it is reported to on systems that the tests do not run on.
import { app, BrowserWindow, dialog, powerSaveBlocker, screen } from 'electron'
import { setImmediate as settled } from 'node:timers/promises'
import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { Desktop } from '../../electron/desktop/desktop'
import { nativeText } from '../../electron/desktop/text'
import { Visit } from '../../electron/desktop/visit'
import { folder, open } from '../host/support'
import { pretendSystem } from '../support/system'
import { LAPTOP, TV } from './stand-in'

vi.mock('electron', async () => (await import('./stand-in')).electron)
afterEach(() => {
  vi.unstubAllEnvs()
  vi.resetAllMocks()
})

const text = nativeText('en')
const elsewhere = () => ({ url: new URL('http://127.0.0.1:7777/') })

function plug(...displays) {
  screen.getAllDisplays.mockReturnValue(displays)
  screen.emit(displays.includes(TV) ? 'display-added' : 'display-removed')
  return settled()
}

async function tableBesideTv() {
  await plug(LAPTOP, TV)
  const visit = new Visit(elsewhere(), text, () => {})
  onTestFinished(() => visit.end())
  visit.openTable()
  await settled()
  return BrowserWindow.newest
}

const openDesktop = () => new Desktop({ dataDir: folder(), advertise: false, help: false }, () => {})

test('The display stays awake from the lobby on, and until the table is left', async () => {
  const { host } = await open()
  powerSaveBlocker.start.mockReturnValue(7)
  const visit = new Visit({ ...elsewhere(), host }, text, () => {})
  for (const type of ['add-bot', 'add-bot', 'add-bot', 'start', 'end-game']) host.command({ type })
  expect([powerSaveBlocker.start.mock.calls, powerSaveBlocker.stop.mock.calls]).toEqual([
    [['prevent-display-sleep']],
    [],
  ])
  await visit.end()
  expect(powerSaveBlocker.stop.mock.calls).toEqual([[7]])
})

test('A host whose save is failing is warned before the table closes, in the lobby too', async () => {
  const { host } = await open()
  const visit = new Visit({ ...elsewhere(), host }, text, () => {})
  onTestFinished(() => visit.end())
  expect(await visit.mayEnd()).toBe(true)
  vi.spyOn(host, 'isSaved', 'get').mockReturnValue(false)
  expect(await visit.mayEnd()).toBe(false)
  expect(dialog.showMessageBox.mock.calls.map(([, { message }]) => message)).toEqual([text.stopUnsaved.question])
})

test('On Wayland the table stays in a window, and the host is told to drag it', async () => {
  pretendSystem('linux')
  vi.stubEnv('XDG_SESSION_TYPE', 'wayland')
  const table = await tableBesideTv()
  await plug(LAPTOP)
  await plug(LAPTOP, TV)
  expect(table.isFullScreen()).toBe(false)
  expect(dialog.showMessageBox.mock.calls[0][1]).toMatchObject({
    message: text.wayland.title,
    detail: expect.stringContaining('press F11'),
  })
})

test('Started with --ozone-platform=x11, the app places the table on Wayland too', async () => {
  pretendSystem('linux')
  vi.stubEnv('XDG_SESSION_TYPE', 'wayland')
  app.commandLine.getSwitchValue.mockReturnValue('x11')
  const table = await tableBesideTv()
  expect([table.getBounds(), table.isFullScreen()]).toEqual([TV.bounds, true])
})

test('On macOS the table comes back from a TV, even one that is unplugged while it slides there', async () => {
  pretendSystem('darwin')
  const table = await tableBesideTv()
  expect(table.getBounds()).toEqual(TV.bounds)
  await plug(LAPTOP)
  await table.finishSliding()
  expect([table.getBounds(), table.isFullScreen()]).toEqual([LAPTOP.workArea, false])
})

test('On macOS a launcher in full screen is hidden only once it has left it', async () => {
  pretendSystem('darwin')
  const desktop = openDesktop()
  const launcher = BrowserWindow.newest
  launcher.setFullScreen(true)
  await launcher.finishSliding()
  const entered = desktop.enter(elsewhere())
  await settled()
  await launcher.finishSliding()
  await entered
  expect(launcher.hiddenWhile).toBe('windowed')
})

test.each([
  ['/home/mei/Sundown.AppImage', true, true],
  ['/home/mei/Sundown.AppImage', false, false],
  [undefined, true, false],
])('With APPIMAGE=%s and --no-sandbox %s, the launcher warns: %s', (file, hasSwitch, warns) => {
  vi.stubEnv('APPIMAGE', file)
  app.commandLine.hasSwitch.mockReturnValue(hasSwitch)
  expect(openDesktop().launcherState().unsandboxed).toBe(warns)
})
