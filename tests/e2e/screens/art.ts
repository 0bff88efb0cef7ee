import type { Screen } from '../support/gallery'
import { openFromMenu, showHowToPlay } from '../support/learn'

const GUEST = { viewer: 1, players: 5, settings: { sets: ['base', 'dodge-city'] } }

export default [
  { name: 'reference', ...GUEST, act: ({ page, t }) => openFromMenu(page, t, 'reference') },
  {
    name: 'reference-search',
    ...GUEST,
    async act({ page, t }) {
      const sheet = await openFromMenu(page, t, 'reference')
      await sheet.getByRole('searchbox').fill(t('card.barrel.name'))
    },
  },
  { name: 'how-to-play-roles', ...GUEST, act: ({ page, t }) => openFromMenu(page, t, 'howToPlay') },
  {
    name: 'how-to-play-tv',
    viewer: 'table',
    players: 5,
    async act({ page, t, host }) {
      showHowToPlay(host)
      await page.getByRole('heading', { name: t('learn.lessons.roles.title') }).waitFor()
    },
  },
  { name: 'credits', ...GUEST, act: ({ page, t }) => openFromMenu(page, t, 'credits') },
] satisfies Screen[]
