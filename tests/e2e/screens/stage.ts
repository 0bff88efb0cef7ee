import type { Screen } from '../support/gallery'
import { holdStageAt } from '../support/hold-stage'
import { crowded, DODGE_CITY, seven, tapping } from '../support/phone-screens'

// Other people's plays on a player's own screen, and what the further sets lay on it.

/** Plays the steps, and keeps the stage as it is once `selector` shows. */
const until =
  (selector: string, ...steps: string[]): Screen['act'] =>
  async ({ page, host }) => {
    await page.locator('[data-stage]').waitFor({ state: 'attached' })
    await holdStageAt(page, selector)
    for (const step of steps) host.play(step)
    await page.locator(selector).first().waitFor({ state: 'attached' })
  }

const EVERYTHING = {
  sets: [...DODGE_CITY, 'high-noon', 'wild-west-show', 'gold-rush'],
  event: 'the-reverend',
  events: ['train-arrival', 'high-noon-event'],
  show: 'miss-susanna',
  shows: ['lady-rose-of-texas'],
}
const RICH = { 0: { gold: 12 }, 1: { gold: 3 }, 3: { gold: 1 }, 5: { gold: 10 }, 7: { gold: 4 } }

export default [
  seven('shot', {
    position: { turn: 2, sets: ['base', 'high-noon'], event: 'shootout', events: ['ghost-town', 'high-noon-event'] },
    settings: { answerSeconds: 60 },
    act: until('[data-aim]', '2 play bang at 4'),
  }),
  crowded('hit', { viewer: 3, act: until('.burst.hit', '0 play bang at 6') }),
  crowded('miss', { viewer: 3, act: until('.burst.miss', '0 play bang at 1', '1 play missed') }),
  crowded('check', {
    viewer: 3,
    position: { deck: ['beer/9H'] },
    act: until('[data-stage] .verdict', '0 play bang at 1', '1 use barrel'),
  }),
  seven('fall', { position: { turn: 5 }, act: until('[data-stage] .role', '5 play bang at 6', '6 pass', '6 pass') }),
  seven('new-event', {
    position: { turn: 1, sets: ['base', 'high-noon'], event: 'shootout', events: ['ghost-town', 'high-noon-event'] },
    act: until('[data-reveal]', '1 end'),
  }),
  crowded('every-set', { viewer: 1, seats: RICH, position: EVERYTHING }),
  crowded('every-set-aim', { seats: RICH, position: EVERYTHING, act: tapping('bang') }),
  crowded('event-rules', {
    position: EVERYTHING,
    async act({ page }) {
      await page.locator('[data-rule]').first().click()
      await page.getByRole('dialog').waitFor()
    },
  }),
  crowded('ghost', {
    position: { sets: [...DODGE_CITY, 'high-noon'], event: 'ghost-town', turn: 4, phase: 'start' },
  }),
  seven('open-hands', { position: { sets: ['base', 'wild-west-show'], show: 'sacagaway', turn: 2 } }),
] satisfies Screen[]
