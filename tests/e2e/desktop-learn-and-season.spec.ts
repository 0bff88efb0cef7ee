import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { temporaryFolder } from '../../scripts/support/temporary-folder'
import { fillHistory } from '../season/history'
import { expect, t, test } from './support/desktop'
import { coach, followCoachTo } from './support/guide'
import { chooseMerge } from './support/season'

const button = (page, key) => page.getByRole('button', { name: t(key), exact: true })

test('The launcher opens the guided game, which leads back to it even after a reload @screens', async ({ openApp }) => {
  const app = await openApp()
  const page = await app.enter(t('guide.start'))
  await followCoachTo(page, 'role')
  await page.reload()
  await expect(coach(page)).toHaveAttribute('data-step', 'role')
  await button(page, 'coach.leave').click()
  // The window closes under the click.
  await button(page.getByRole('dialog'), 'coach.leave')
    .click()
    .catch(() => {})
  await expect.poll(app.visibleWindows).toEqual(['sundown://app/'])
})

test('The launcher shows the season, merges names and saves the CSV @night', async ({ openApp }) => {
  const dataDir = temporaryFolder()
  await fillHistory(dataDir, [['快槍俠'], ['=1+1']])
  const { launcher, electron } = await openApp({ dataDir })
  for (const key of ['season.title', 'season.tab.names']) await button(launcher, key).click()
  await chooseMerge(launcher, 'Tom', '快槍俠')
  await expect(launcher.getByRole('alert')).toHaveText(t('season.refusal.played-together'))
  await chooseMerge(launcher, '=1+1', '快槍俠')
  await expect(button(launcher, 'season.names.undo')).toBeVisible()
  await button(launcher, 'season.tab.standings').click()
  await expect(launcher.getByRole('button', { name: /快槍俠/ })).toContainText('of 2')

  const saved = join(dataDir, 'saved.csv')
  const download = await electron.evaluateHandle(({ session }, path) => {
    const name = new Promise((resolve) =>
      session.defaultSession.once('will-download', (_, item) =>
        item.once('done', () => resolve(item.getFilename())).setSavePath(path),
      ),
    )
    return { name }
  }, saved)
  await launcher.getByRole('link', { name: t('season.csv') }).click()
  expect(await download.evaluate(({ name }) => name)).toMatch(/\.csv$/)
  expect(readFileSync(saved, 'utf8')).toMatch(/^\ufeffname,.*\r\n"快槍俠",\d+,2,/s)
})
