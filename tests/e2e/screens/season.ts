import type { SeasonPage } from '@shared/protocol'
import { fillHistory } from '../../season/history'
import type { Screen } from '../support/gallery'
import { LONG_NAMES } from '../support/names'
import { chooseMerge } from '../support/season'

const PEOPLE = [...LONG_NAMES, 'Mei']
const TABLES = [
  ['May'],
  ...Array.from({ length: 24 }, (_, game) => [0, 2, 3, 5, 7].map((seat) => PEOPLE[(game + seat) % PEOPLE.length])),
]

const onTv = (page: SeasonPage): Screen => ({
  name: `${page.picture}-on-tv`,
  viewer: 'table',
  async act({ page: tv, t, host }) {
    await fillHistory(host.dataDir, TABLES)
    await (await host.connect({ host: true })).send({ type: 'show-season', page })
    await tv.getByText(t('season.summary', { count: TABLES.length, date: '' }).trim()).waitFor()
  },
})

const inSheet = (name: string, open: Screen['act']): Screen => ({
  name,
  viewer: 'host',
  async act(scene) {
    const { page, t, host } = scene
    await fillHistory(host.dataDir, TABLES)
    for (const key of ['evening.history.title', 'season.title'] as const)
      await page.getByRole('button', { name: t(key) }).tap()
    await page.getByText(t('season.summary', { count: TABLES.length, date: '' }).trim()).waitFor()
    await open(scene)
  },
})

export default [
  onTv({ picture: 'standings' }),
  onTv({ picture: 'ratings' }),
  onTv({ picture: 'person', name: LONG_NAMES[2] }),
  inSheet('standings', async () => {}),
  inSheet('person', ({ page }) => page.getByRole('dialog').getByRole('listitem').first().tap()),
  inSheet('names', async ({ page, t }) => {
    await page.getByRole('button', { name: t('season.tab.names') }).tap()
    await chooseMerge(page, 'May', LONG_NAMES[2], t)
    await page.getByRole('button', { name: t('season.names.undo') }).waitFor()
  }),
] satisfies Screen[]
