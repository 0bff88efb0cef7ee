// The laptop at 10.77.0.2. It is told nothing of the host but the name of its table.
import { autoplay } from '../support/autoplay'
import { expect, t, withApp } from '../support/desktop'
import { axeFaults } from '../support/layout'
import { enterName } from '../support/room'

void withApp([], async (app) => {
  const tableName = t('desktop.host.tableName', { name: 'Mei' })
  await app.launcher.getByRole('button', { name: tableName }).waitFor()
  expect(await axeFaults(app.launcher)).toEqual([])

  const page = await app.enter(tableName)
  expect(await page.evaluate('[location.host, isSecureContext, "sundown" in window]')).toEqual([
    '10.77.0.1:7777',
    false,
    false,
  ])
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await enterName(page, 'Tom')
  expect(await autoplay(page)).toBeGreaterThan(0)
})
