import { execFileSync } from 'node:child_process'
import { cpSync, mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { readReplay } from '../../electron/host'
import { temporaryFolder } from '../../scripts/support/temporary-folder'
import { LAST_SHOT, SHOWDOWN } from '../evening/games'
import { lacks } from '../support/needs'
import { expect, t, test } from './support/desktop'
import { button } from './support/room'

test.skip(() => lacks('electron', 'display'))

test.describe('The launcher’s history', { tag: '@evening' }, () => {
  test('A game that was hosted is listed, told, saved, deleted, and opened again from its file', async ({
    openApp,
  }) => {
    const dataDir = temporaryFolder()
    cpSync('tests/fixtures/history', join(dataDir, 'history'), { recursive: true })
    const { launcher, electron } = await openApp({ dataDir, saved: { position: SHOWDOWN, steps: LAST_SHOT } })
    await button(launcher, 'evening.history.title').click()
    const games = launcher.getByRole('article')
    const fixture = games.filter({ hasText: '快槍俠' })
    await expect(games).toHaveCount(2)
    await expect(games.filter({ hasText: 'Mei' })).toContainText(t('table.lawWins'))
    await expect(fixture).toContainText('2026')

    await button(fixture, 'evening.show.recap').click()
    await button(launcher, 'evening.picture.readers').click()
    await expect(launcher.getByRole('row', { name: 'Zoë' }).last()).toContainText('+')
    await launcher.keyboard.press('Escape')

    const saved = join(dataDir, 'saved.json')
    const download = await electron.evaluateHandle(({ session }, path) => {
      const done = new Promise((resolve) =>
        session.defaultSession.once('will-download', (_, item) => item.once('done', resolve).setSavePath(path)),
      )
      return { done }
    }, saved)
    await button(fixture, 'evening.history.save').click()
    await download.evaluate(({ done }) => done.then(() => {}))
    expect(readReplay(readFileSync(saved))).toHaveProperty('record')

    const question = launcher.getByRole('dialog', { name: t('evening.history.remove') })
    for (const answer of ['room.cancel', 'evening.history.remove']) {
      await button(fixture, 'evening.history.remove').click()
      await button(question, answer).click()
    }
    await expect(games).toHaveCount(1)

    const picker = launcher.locator('input[type=file]')
    await picker.setInputFiles('package.json')
    await expect(launcher.getByRole('alert')).toHaveText(t('evening.problem.foreign'))
    await picker.setInputFiles({ name: 'torn.json', mimeType: '', buffer: readFileSync(saved).subarray(0, 999) })
    await expect(launcher.getByRole('alert')).toHaveText(t('evening.problem.broken'))
    await picker.setInputFiles(saved)
    await button(launcher, 'evening.steer.pause').click()
    await launcher.getByRole('combobox', { name: t('evening.steer.jump') }).selectOption({ index: 8 })
    await expect(launcher.getByRole('dialog', { name: t('evening.show.replay') })).toContainText(/快槍俠.*Turn \d+ of/s)

    await launcher.reload()
    await button(launcher, 'evening.history.title').click()
    await expect(games).toHaveCount(1)
  })

  test('Neither launching nor hosting reads any of a thousand stored games', async ({ openApp }) => {
    test.skip(process.platform === 'win32', 'It needs named pipes in the file system.')
    const dataDir = temporaryFolder()
    const history = join(dataDir, 'history')
    mkdirSync(history)
    // Opening a pipe that nobody writes to waits for ever.
    const pipes = Array.from({ length: 1000 }, (_, game) => `${game}-g${game}.json`)
    execFileSync('mkfifo', pipes, { cwd: history })
    const app = await openApp({ dataDir })
    const table = await app.enter(t('desktop.host.start'))
    await expect(button(table, 'evening.history.title')).toBeVisible()
  })
})
