import { readFileSync } from 'node:fs'
import { fillHistory } from '../season/history'
import { expect, test } from './support/fixtures'
import { chooseMerge } from './support/season'
import { translator } from './support/text'

const t = translator()
const button = (page, key) => page.getByRole('button', { name: t(key), exact: true })

test('A host’s phone shows the season on the TV, merges two names and saves it @night', async ({
  openHost,
  openPhone,
  openTable,
}) => {
  const host = await openHost()
  await fillHistory(host.dataDir, [['Mei'], ['<b>May</b>'], ['Mei']])
  const [phone, tv] = [await openPhone(host, { isHost: true }), await openTable(host)]
  const rows = tv.getByRole('listitem')
  for (const key of ['evening.history.title', 'season.title', 'season.onTv']) await button(phone, key).tap()
  await expect(rows.filter({ hasText: '<b>May</b>' })).toContainText('of 1')

  await button(phone, 'season.tab.names').tap()
  await chooseMerge(phone, '<b>May</b>', 'Mei')
  await expect(rows.filter({ hasText: 'Mei' })).toContainText('of 3')
  await button(phone, 'season.names.undo').tap()
  await expect(rows).toHaveCount(6)

  await button(phone, 'season.tab.standings').tap()
  await phone.getByRole('button', { name: /Priya/ }).tap()
  await expect(tv.getByRole('heading', { name: t('season.nemesis.title') })).toBeVisible()
  const [download] = await Promise.all([
    phone.waitForEvent('download'),
    phone.getByRole('link', { name: t('season.csv') }).tap(),
  ])
  expect(readFileSync(await download.path(), 'utf8')).toContain('\r\n"<b>May</b>",')

  await phone.reload()
  for (const key of ['evening.remote.title', 'season.offTv']) await button(phone, key).tap()
  await expect(tv.getByRole('heading', { name: t('season.title') })).toBeHidden()
})
