import type { Screen } from '../support/gallery'
import { FOUR_SEATS } from '../support/room'

export default [
  {
    name: 'idle-turn',
    viewer: 0,
    position: FOUR_SEATS,
    async act({ page }) {
      await page.locator('[data-tap=end]').tap()
      await page.getByRole('dialog').waitFor()
    },
  },
  {
    name: 'iphone-menu',
    viewer: 1,
    position: FOUR_SEATS,
    prepare: (page) => page.addInitScript(() => (navigator.audioSession = { type: 'auto' })),
    async act({ page, t }) {
      await page.getByRole('button', { name: t('room.menu.title'), exact: true }).tap()
      await page.getByRole('dialog').waitFor()
    },
  },
] satisfies Screen[]
