import { lessonPagesMs } from '@shared/protocol'
import { SET_IDS, setsToTeach } from '@shared/sets/facts'
import type { Screen } from '../support/gallery'
import { openFromMenu, showHowToPlay } from '../support/learn'

const GUEST = { viewer: 1, players: 5, settings: { sets: ['base', 'dodge-city'] } }

const EVERY_SET = { viewer: 1, players: 5, settings: { sets: SET_IDS, variants: ['shadows'] } }

export default [
  ...(['events', 'shop', 'sets'] as const).map((topic): Screen => ({
    name: `reference-${topic}`,
    ...EVERY_SET,
    async act({ page, t }) {
      const sheet = await openFromMenu(page, t, 'reference')
      await sheet.getByRole('button', { name: t(`learn.reference.${topic}`), exact: true }).click()
    },
  })),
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
  {
    name: 'how-to-play-shop-tv',
    ...EVERY_SET,
    viewer: 'table',
    async act({ page, t, host }) {
      showHowToPlay(host)
      for (let turned = 1; turned < lessonPagesMs(setsToTeach(SET_IDS)).length; turned++)
        host.host.command({ type: 'steer-lesson', step: 1, paused: true })
      await page.getByRole('heading', { name: t('set.gold-rush.name') }).waitFor()
    },
  },
  { name: 'credits', ...GUEST, act: ({ page, t }) => openFromMenu(page, t, 'credits') },
] satisfies Screen[]
