import type { Screen } from '../support/gallery'
import { followCoachTo } from '../support/guide'
import { showHowToPlay } from '../support/learn'
import { LONG_NAMES } from '../support/names'

const at = (step: string): Screen => ({
  name: step,
  viewer: 2,
  players: 8,
  names: LONG_NAMES,
  async act({ page, t }) {
    await page.getByRole('button', { name: t('guide.start') }).tap()
    await followCoachTo(page, step)
  },
})

export default [
  ...['role', 'outlaw', 'won'].map(at),
  {
    name: 'lesson-remote',
    viewer: 'host',
    players: 4,
    async act({ page, t, host }) {
      showHowToPlay(host)
      await page.getByRole('button', { name: t('guide.lesson.pause') }).tap()
    },
  },
] satisfies Screen[]
