import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { findElectron } from '../../scripts/setup/machine.mjs'
import { LANGUAGES, PROTOCOL_VERSION, type Language } from '../../shared/protocol'
import { lacks } from '../support/needs'
import { appArguments, expect, LOOPBACK, t, test, type App } from './support/desktop'
import { axeFaults, layoutFaults, settle } from './support/layout'
import { LONG_NAMES } from './support/names'
import { enterName, seatedNames, toggle, unfold } from './support/room'
import { translator } from './support/text'

test.skip(lacks('electron', 'display'))

const place = (app: App, bounds?: object) =>
  app.electron.evaluate(({ BrowserWindow }, bounds) => {
    const window = BrowserWindow.getAllWindows().find((window) => window.isVisible())
    if (bounds) window.setBounds(bounds)
    return window.getBounds()
  }, bounds)

async function typeAddress({ launcher }: App, address: string) {
  await launcher.getByLabel(t('desktop.join.address')).fill(address)
  await launcher.keyboard.press('Enter')
}

test('The launcher and the menus speak every language, fit the smallest window and pass axe', async ({ openApp }) => {
  const app = await openApp({ saved: { names: LONG_NAMES, deal: 1, name: '<b>{name}</b> @:x | y' } })
  const { launcher } = app
  await expect(launcher.getByText('<b>{name}</b> @:x | y')).toBeVisible()
  await typeAddress(app, 'no such thing')
  await place(app, { width: 720, height: 560 })

  for (const language of Object.keys(LANGUAGES) as Language[]) {
    const say = translator(language)
    await launcher.getByRole('combobox').selectOption(language)
    await expect(launcher.getByRole('alert')).toHaveText(say('desktop.problem.not-an-address'))
    await expect
      .poll(() => app.electron.evaluate(({ Menu }) => Menu.getApplicationMenu().items.map(({ label }) => label)))
      .toContain(say('desktop.native.menu.game'))
    await settle(launcher)
    expect(await layoutFaults(launcher), language).toEqual([])
  }
  expect(await axeFaults(launcher)).toEqual([])
})

test('The app remembers its window, name, language and table options, and runs once', async ({ openApp }) => {
  const bounds = { x: 40, y: 30, width: 1000, height: 700 }
  const first = await openApp()
  expect(await axeFaults(first.launcher)).toEqual([])
  await first.launcher.getByLabel(t('desktop.yourName')).fill('Mei')
  const lobby = await first.enter(t('desktop.host.start'))
  await expect(lobby.getByText('Mei’s table').first()).toBeVisible()
  await unfold(lobby, 'house.more.title')
  await toggle(lobby, 'room.settings.hints').click()
  await expect(toggle(lobby, 'room.settings.hints')).not.toBeChecked()
  await place(first, bounds)
  await first.chooseFromMenu('toLauncher')
  await expect.poll(first.visibleWindows).toEqual(['sundown://app/'])
  await first.launcher.getByRole('combobox').selectOption('it')
  await expect(first.launcher.getByRole('heading', { name: 'Ospita' })).toBeVisible()

  const rival = spawn(findElectron(), ['.', ...appArguments(first.dataDir, LOOPBACK)])
  expect(await once(rival, 'exit')).toEqual([0, null])
  await first.electron.close()

  const it = translator('it')
  const second = await openApp({ dataDir: first.dataDir })
  expect(await place(second)).toEqual(bounds)
  await expect(second.launcher.getByLabel(it('desktop.yourName'))).toHaveValue('Mei')
  const again = await second.enter(it('desktop.host.start'))
  await expect(again.getByRole('textbox')).toHaveValue('Mei')
  await again.getByRole('button', { name: it('house.more.title') }).click()
  await expect(again.getByRole('switch', { name: it('room.settings.hints'), exact: true })).not.toBeChecked()

  await second.answerDialogs(it('desktop.native.about.notices'))
  const notices = await second.windowFrom(() => second.chooseFromMenu('about'))
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'))
  expect(await second.dialogsShown()).toEqual([`Sundown ${version}`])
  await expect(notices.locator('body')).toContainText('game-icons.net')
})

test('A typed address gets a clear error, or joins in a window that can do no harm', async ({ openApp, openHost }) => {
  const app = await openApp()
  const { launcher } = app
  // Every server here answers, however long a busy machine takes to.
  await app.electron.evaluate(() => void (AbortSignal.timeout = () => new AbortController().signal))
  let protocol = PROTOCOL_VERSION
  const other = createServer((_request, response) => response.end(JSON.stringify({ id: 'a', name: 'A', protocol })))
  await once(other.listen(0, '127.0.0.1'), 'listening')
  const otherAddress = `127.0.0.1:${other.address().port}`

  async function expectProblem(problem: string) {
    await typeAddress(app, otherAddress)
    await expect(launcher.getByRole('alert')).toHaveText(t(`desktop.problem.${problem}`))
  }
  protocol = PROTOCOL_VERSION + 1
  await expectProblem('update-guest')
  protocol = 0
  await expectProblem('update-host')
  protocol = undefined
  await expectProblem('unreachable')

  const host = await openHost({ names: ['Mei'] })
  const page = await app.windowFrom(() => typeAddress(app, ` http://127.0.0.1:${host.port}/ `))
  await enterName(page, 'Tom')
  await expect(seatedNames(page)).toHaveText(['Mei', 'Tom'])

  await test.step('only the launcher has a bridge, and no page has Node', async () => {
    const powers = () => ['sundown', 'require', 'process'].filter((name) => name in window)
    expect([await launcher.evaluate(powers), await page.evaluate(powers)]).toEqual([['sundown'], []])
    const preferences = await app.electron.evaluate(({ webContents }) =>
      webContents.getAllWebContents().map((contents) => contents.getLastWebPreferences()),
    )
    expect(preferences).toMatchObject(Array(2).fill({ sandbox: true, contextIsolation: true, nodeIntegration: false }))
  })

  await test.step('another window with the same preload is not answered', async () => {
    const stranger = await app.windowFrom(() =>
      app.electron.evaluate(({ app, BrowserWindow }) => {
        const webPreferences = { preload: `${app.getAppPath()}/out/preload/preload.js` }
        return new BrowserWindow({ show: false, webPreferences }).loadURL('sundown://app/notices')
      }),
    )
    await expect(stranger.evaluate('sundown.state()')).rejects.toThrow('Only the launcher')
    await stranger.close()
  })

  await test.step('no inline script runs, no permission is granted, and no page strays', async () => {
    let strays = 0
    other.on('request', () => strays++)
    for (const window of [launcher, page]) {
      const outcome = await window.evaluate(async (elsewhere) => {
        document.head.append(Object.assign(document.createElement('script'), { text: 'document.title = "ran"' }))
        const opened = open(elsewhere)
        location.assign(elsewhere)
        return [document.title, opened, await Notification.requestPermission()]
      }, `http://${otherAddress}/`)
      expect(outcome).toEqual(['Sundown', null, 'denied'])
    }
    await page.evaluate(() => void setTimeout(() => location.assign('/launcher')))
    await expect.poll(app.visibleWindows).toEqual(['sundown://app/'])
    await expect.poll(() => app.electron.windows().length).toBe(1)
    expect(strays).toBe(0)
  })
  other.close()
})
