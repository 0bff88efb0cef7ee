import { mkdirSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { Client } from '../../scripts/hosting/client'
import { temporaryFolder } from '../../scripts/support/temporary-folder'
import { startTestHost } from '../support/host'
import { lacks } from '../support/needs'
import { expect, LOOPBACK, portOf, t, test, type App } from './support/desktop'
import { expectAsked, FOUR_SEATS, pickCharacter, press, shoot, text } from './support/room'

test.skip(lacks('electron', 'display'))

const LAUNCHER = ['sundown://app/']

const closeWindow = (app: App) =>
  app.electron.evaluate(({ BrowserWindow }) => {
    for (const window of BrowserWindow.getAllWindows()) if (window.isVisible()) window.close()
  })

/** Electron numbers its blockers from 0, and has no list of them. */
const keepsDisplayAwake = (app: App) =>
  app.electron.evaluate(({ powerSaveBlocker }) => [0, 1, 2, 3].some((id) => powerSaveBlocker.isStarted(id)))

test('After kill -9 the game is offered again, survives Practice, and phones and the TV return', async ({
  openApp,
  openPhone,
}) => {
  const crashed = await openApp({ saved: { position: FOUR_SEATS } })
  const port = portOf(await crashed.enter(t('desktop.saved.resume')))
  await crashed.windowFrom(() => crashed.chooseFromMenu('openTable'))
  const mei = await openPhone({ ...crashed.saved, port }, { seat: 0 })
  const tom = await openPhone({ ...crashed.saved, port }, { seat: 1 })
  await shoot(mei, 1)
  await expectAsked(tom, 'shot')
  await crashed.kill()
  await expect(text(tom, 'room.connection.offline')).toBeVisible()

  const app = await openApp({ dataDir: crashed.dataDir })
  const practice = await app.enter(t('desktop.host.practice'))
  await pickCharacter(practice)
  await expect(practice.locator('[data-scene] [data-seat]')).toHaveCount(4)
  await closeWindow(app)
  await expect.poll(app.visibleWindows).toEqual(LAUNCHER)
  expect(await app.dialogsShown()).toEqual([])

  await press(app.launcher, 'desktop.host.startNew', 'desktop.saved.keep')
  await expect(text(app.launcher, 'desktop.saved.game')).toBeVisible()
  await press(app.launcher, 'desktop.saved.resume')
  const pages = async () => (await app.visibleWindows()).map((url) => url.replace(/[?#].*/, '')).sort()
  await expect.poll(pages, { timeout: 30_000 }).toEqual([`http://127.0.0.1:${port}/`, `http://127.0.0.1:${port}/table`])
  await expect(text(tom, 'room.connection.offline')).toBeHidden()
  await tom.locator('[data-tap=answer]').first().click()
  await expectAsked(mei, 'play')
})

test('While it hosts a game, the app looks after it', async ({ openApp }) => {
  const app = await openApp({ saved: { position: FOUR_SEATS, settings: { turnSeconds: 600 } } })
  expect(await keepsDisplayAwake(app)).toBe(false)
  const page = await app.enter(t('desktop.saved.resume'))
  expect(await keepsDisplayAwake(app)).toBe(true)
  // The clocks run only while a player is connected.
  await Client.connect(new URL(page.url()).origin, { token: app.saved.tokens[0] })

  async function timeLeft() {
    const screen = await Client.connect(new URL(page.url()).origin)
    screen.close()
    return screen.game.timer.remainingMs
  }

  await test.step('timers stand still while the laptop sleeps', async () => {
    await expect.poll(timeLeft).toBeLessThan(600_000)
    await app.electron.evaluate(({ powerMonitor }) => powerMonitor.emit('suspend'))
    const asleep = await timeLeft()
    await page.reload()
    expect(await timeLeft()).toBe(asleep)
    await app.electron.evaluate(({ powerMonitor }) => powerMonitor.emit('resume'))
    await expect.poll(timeLeft).toBeLessThan(asleep)
  })

  await test.step('an uncaught exception is logged, and play goes on', async () => {
    await app.electron.evaluate(() => void setImmediate(() => JSON.parse('a stray bullet')))
    await expect.poll(() => app.log()).toContain('Uncaught exception: SyntaxError')
    expect(await timeLeft()).toBeGreaterThan(0)
  })

  await test.step('closing and quitting ask first', async () => {
    const question = t('desktop.native.stop.question')
    await closeWindow(app)
    await expect.poll(app.dialogsShown).toEqual([question])
    await app.electron.evaluate(({ app }) => app.quit())
    await expect.poll(app.dialogsShown).toEqual([question, question])
    expect(await timeLeft()).toBeGreaterThan(0)

    await app.answerDialogs(t('desktop.native.stop.confirm'))
    await closeWindow(app)
    await expect.poll(app.visibleWindows).toEqual(LAUNCHER)
    await expect(timeLeft()).rejects.toThrow()
    expect(await keepsDisplayAwake(app)).toBe(false)
  })

  await test.step('the table window follows a TV in and out', async () => {
    await app.enter(t('desktop.saved.resume'))
    await app.windowFrom(() => app.chooseFromMenu('openTable'))
    expect((await app.dialogsShown()).pop()).toBe(t('desktop.native.noTv.title'))

    // No second display can be plugged into a test, so Electron is told of one, and its orders are recorded.
    const orders = await app.electron.evaluate(async ({ BrowserWindow, screen }) => {
      const table = BrowserWindow.getAllWindows().find((window) => window.webContents.getURL().endsWith('/table'))
      const laptop = screen.getPrimaryDisplay()
      const tv = { id: laptop.id + 1, bounds: { x: 5000, y: 0, width: 1920, height: 1080 } }
      const orders = []
      table.setBounds = ({ x }) => orders.push(x === tv.bounds.x ? 'to the TV' : 'to the laptop')
      table.setFullScreen = (on) => orders.push(on ? 'full screen' : 'windowed')
      screen.getAllDisplays = () => [laptop, tv]
      screen.emit('display-added')
      screen.getAllDisplays = () => [laptop]
      screen.emit('display-removed')
      await new Promise((resolve) => setImmediate(resolve))
      return orders
    })
    expect(orders).toEqual(['windowed', 'to the TV', 'full screen', 'windowed', 'to the laptop'])
  })

  await test.step('Ctrl+C in the terminal stops it without a question', async () => {
    await app.answerDialogs(t('desktop.native.stop.keep'))
    app.electron.process().kill('SIGINT')
    await app.exited
  })
})

test('A busy port is explained in the launcher', async ({ openApp, openHost }) => {
  const { port } = await openHost()
  const { launcher } = await openApp({ flags: [...LOOPBACK, `--port=${port}`] })
  await press(launcher, 'desktop.host.start')
  await expect(launcher.getByRole('alert')).toHaveText(t('desktop.problem.port-busy'))
})

test('A save that cannot be read is named in the launcher, and the game resumes once that is mended', async ({
  openApp,
}) => {
  const dataDir = temporaryFolder()
  await (await startTestHost({ position: FOUR_SEATS, dataDir })).close()
  // Root can read any file, but not a folder as a file.
  const journal = join(dataDir, 'saves', 'table-9.journal')
  mkdirSync(journal)
  const before = readdirSync(join(dataDir, 'saves'))
  const app = await openApp({ dataDir })
  await expect(app.launcher.getByRole('status')).toContainText(journal)
  await press(app.launcher, 'desktop.saved.retry')
  await expect(app.launcher.getByRole('alert')).toHaveText(t('desktop.problem.save-unreadable'))
  expect(readdirSync(join(dataDir, 'saves'))).toEqual(before)

  rmSync(journal, { recursive: true })
  const page = await app.enter(t('desktop.saved.retry'))
  expect(await (await fetch(new URL('/info', page.url()))).json()).toMatchObject({ playing: true, players: 4 })
})
