import type { Page } from '@playwright/test'
import { HAND, INVENTED, INVENTED_ZONES } from '../../player/invented'
import type { Screen } from '../support/gallery'
import { LONG_NAMES } from '../support/names'
import { lookAtRole, pickCharacter } from '../support/room'
import { crowded, DODGE_CITY, screen, seven, tapping } from '../support/phone-screens'
import { card, seat } from '../support/player-screen'

const THREE = [
  { role: 'deputy', character: 'willy-the-kid', hand: ['bang', 'bang', 'beer'], inPlay: ['barrel'] },
  { role: 'outlaw', character: 'pixie-pete', hand: ['missed'] },
  { role: 'renegade', character: 'herb-hunter', life: 1 },
]

/** The host's question to seat 0 is replaced on its way, by one in a shape that no released card has. */
const invented = (name: keyof typeof INVENTED, ...taps: (string | number)[]) =>
  seven(`invented-${name}`, {
    seats: { 0: { hand: HAND } },
    position: { sets: DODGE_CITY },
    names: LONG_NAMES,
    prepare: (page: Page) =>
      page.routeWebSocket(/./, (phone) => {
        phone.connectToServer().onMessage((text) => {
          const message = JSON.parse(String(text))
          const view = message.game?.view
          if (view)
            Object.assign(view, { question: INVENTED[name].question, me: { ...view.me, prompt: INVENTED[name] } })
          if (view && name === 'standing-rule') {
            view.zones = INVENTED_ZONES
            for (const player of view.players) player.counters = { gold: 12 }
          }
          phone.send(JSON.stringify(message))
        })
      }),
    act: tapping(...taps),
  })

const START = { phase: 'start' }

export default [
  screen('pick-a-character', {
    players: 7,
    deal: true,
    act: ({ page }) => lookAtRole(page).then(() => page.locator('[data-card]').first().click()),
  }),
  screen('others-are-picking', {
    players: 5,
    deal: true,
    async act({ page }) {
      await pickCharacter(page)
      await page.locator('[data-scene="table"]').waitFor()
    },
  }),
  seven('hint', {
    viewer: 6,
    position: { turn: 6 },
    async act({ page, t }) {
      await page.getByRole('button', { name: t('player.hint.ask') }).click()
      await page.getByRole('img', { name: t('player.hint.suggested') }).waitFor()
    },
  }),
  seven('first-turn-tip', { seats: { 0: { life: 4 } }, storage: { tips: true } }),
  seven('aim', { settings: { turnSeconds: 60 }, act: tapping('bang') }),
  seven('warning', {
    seats: { 0: { life: 4 } },
    async act({ page }) {
      await card(page, 'beer').click()
      await page.locator('[data-tap="confirm"]').click()
    },
  }),
  seven('waiting-robbed', { position: { turn: 5 }, steps: ['5 play cat-balou at 0 take schofield'] }),
  seven('dynamite-and-jail', {
    viewer: 1,
    seats: {
      0: { hand: [] },
      1: { life: 4, inPlay: ['jail', 'dynamite'] },
      2: { character: 'paul-regret' },
      3: { inPlay: [] },
    },
    position: { deck: ['missed/4S', 'missed/5S'] },
    steps: ['0 end', '2 play beer'],
  }),
  seven('dodge', { viewer: 4, position: { turn: 5 }, steps: ['5 play bang at 4'], settings: { answerSeconds: 60 } }),
  seven('dodge-tip', {
    viewer: 4,
    seats: { 4: { life: 4 } },
    position: { turn: 5 },
    steps: ['5 play bang at 4'],
    storage: { tips: true },
  }),
  seven('held-answer', {
    viewer: 4,
    position: { turn: 6 },
    steps: ['6 play indians'],
    async act({ page }) {
      await page.locator('[data-tap="answer"]').click()
      await page.locator('[data-tap="answer"][aria-pressed="true"]').waitFor()
    },
  }),
  seven('one-dodge-of-two', {
    viewer: 1,
    seats: { 0: { character: 'slab-the-killer' } },
    steps: ['0 play bang at 1'],
  }),
  seven('duel-with-no-answer', { viewer: 1, steps: ['0 play duel at 1'] }),
  seven('dying', {
    viewer: 6,
    seats: { 6: { hand: ['beer', 'bang'] } },
    steps: ['0 play bang at 6', '6 pass'],
  }),
  seven('discard', { steps: ['0 end'], act: tapping('panic', 'duel') }),
  seven('draw-from-a-hand', { seats: { 0: { character: 'jesse-jones' } }, position: START }),
  seven('draw-from-the-discards', { seats: { 0: { character: 'pedro-ramirez' } }, position: START }),
  seven('put-one-back', { viewer: 2, position: { ...START, turn: 2 } }),
  seven('check', {
    seats: { 3: { character: 'lucky-duke' } },
    viewer: 3,
    position: { ...START, turn: 3, deck: ['missed/4S', 'beer/9H'] },
  }),
  seven('role', {
    async act({ page }) {
      await page.locator('[data-held]').dispatchEvent('pointerdown')
    },
  }),
  seven('log', {
    steps: ['0 play bang at 1', '1 play missed', '0 play duel at 6', '6 play bang', '0 pass', '0 play beer'],
    async act({ page }) {
      await page.keyboard.press('l')
      await page.getByRole('dialog').waitFor()
    },
  }),
  crowded('crowded-turn', {}),
  crowded('crowded-pay-and-aim', { act: tapping('doc-holyday', 'missed', 'beer') }),
  crowded('crowded-take', { act: tapping('cat-balou', 7, 'howitzer') }),
  crowded('crowded-brawl', { steps: ['0 play brawl pay beer'] }),
  crowded('crowded-store', { steps: ['0 play general-store'] }),
  crowded('crowded-answers', { viewer: 1, steps: ['0 play bang at 1'] }),
  crowded('crowded-answers-read', {
    viewer: 1,
    steps: ['0 play bang at 1'],
    act: ({ page, t }) => page.getByRole('button', { name: t('player.answer.read') }).click(),
  }),
  crowded('crowded-answers-switched-off', {
    viewer: 1,
    seats: { 0: { character: 'belle-star' }, 7: { character: 'doc-holyday' } },
    steps: ['0 play bang at 1'],
  }),
  crowded('crowded-copy', { viewer: 3, position: { ...START, turn: 3 }, act: tapping(1) }),
  crowded('crowded-draw-from-play', { seats: { 0: { character: 'pat-brennan' } }, position: START }),
  crowded('crowded-player', {
    async act({ page }) {
      await seat(page, 1).click()
      await page.getByRole('dialog').waitFor()
    },
  }),
  crowded('crowded-eliminated', { viewer: 4, steps: ['0 play bang at 1'] }),
  crowded('crowded-watching-host', { viewer: 'host' }),
  crowded('crowded-end', {
    viewer: 1,
    seats: { 0: { life: 1, hand: [], inPlay: [] } },
    position: { turn: 1 },
    steps: ['1 play bang at 0'],
  }),
  invented('yes-or-no'),
  invented('numbers'),
  invented('modes', 'beer'),
  invented('several-targets', 'bang', 2, 1),
  invented('standing-rule', 'springfield'),
  invented('any-number-of-cards'),
  invented('two-cards-or-a-hit'),
  screen('three-players', { position: { seats: THREE, sets: DODGE_CITY }, act: tapping('bang') }),
] satisfies Screen[]
