import type { Screen } from '../support/gallery'
import { LONG_NAMES } from '../support/names'

const SEATS = [
  { role: 'sheriff', character: 'willy-the-kid', hand: ['bang', 'bang', 'winchester', 'beer'] },
  { role: 'outlaw', character: 'rose-doolan', hand: ['missed', 'missed'] },
  { role: 'deputy', character: 'black-jack' },
  { role: 'outlaw', character: 'kit-carlson' },
  { role: 'renegade', character: 'lucky-duke' },
  { role: 'outlaw', character: 'pedro-ramirez' },
  { role: 'deputy', character: 'jesse-jones' },
  { role: 'renegade', character: 'vulture-sam' },
]
const EIGHT = { names: LONG_NAMES, position: { sets: ['base', 'dodge-city'], seats: SEATS } }
const SHOT = '0 play bang at 1'
const MOVES = ['0 play winchester', SHOT, '1 play missed', SHOT, '1 pass']

function stepBack({ host }) {
  const { id, past } = host.room.match
  host.command({ type: 'step-back', game: id, step: past.steps.at(-1).id })
}

const lend = ({ host }, seats) =>
  seats.forEach((seat) => host.command({ type: 'move-seat', person: `p${seat + 1}`, to: 'p1' }))

async function tapThrough({ page, t }, ...keys) {
  for (const key of keys) await page.getByRole('button', { name: t(key), exact: true }).click()
}

const curtain = (name, seats, steps): Screen => ({
  name,
  viewer: 0,
  ...EIGHT,
  async act({ page, host }) {
    lend(host, seats)
    steps.forEach(host.play)
    await page.locator('[data-curtain]').waitFor()
  },
})

export default [
  { name: 'take-back-offered', viewer: 0, ...EIGHT, liveSteps: ['0 play winchester'] },
  ...[1, 'table' as const].map((viewer): Screen => ({
    name: `stepped-back-${viewer === 1 ? 'phone' : 'tv'}`,
    viewer,
    ...EIGHT,
    liveSteps: [SHOT],
    async act({ page, host }) {
      stepBack(host)
      await page
        .getByRole('status')
        .filter({ hasText: /BANG!|砰/ })
        .first()
        .waitFor()
    },
  })),
  {
    name: 'step-back-sheet',
    viewer: 'host',
    ...EIGHT,
    liveSteps: MOVES,
    async act(scene) {
      stepBack(scene.host)
      await tapThrough(scene, 'room.menu.title', 'undo.step.title')
    },
  },
  curtain('curtain-two', [1], [SHOT]),
  curtain('curtain-whole-table', [1, 2, 3, 4, 5, 6, 7], [SHOT]),
  {
    name: 'holding-a-shared-device',
    viewer: 0,
    ...EIGHT,
    liveSteps: ['0 play winchester'],
    async act({ page, t, host }) {
      lend(host, [1])
      await page.getByRole('button', { name: t('share.passOn') }).waitFor()
    },
  },
  {
    name: 'seat-elsewhere',
    viewer: 1,
    ...EIGHT,
    async act({ page, host }) {
      lend(host, [1])
      await page.locator('[data-curtain]').waitFor()
    },
  },
  {
    name: 'people-on-this-device',
    viewer: 0,
    players: 4,
    names: LONG_NAMES,
    async act(scene) {
      await tapThrough(scene, 'room.menu.title', 'share.title')
      lend(scene.host, [1, 2])
    },
  },
  {
    name: 'move-a-seat',
    viewer: 'host',
    ...EIGHT,
    async act(scene) {
      lend(scene.host, [1, 2])
      await tapThrough(scene, 'room.menu.title', 'room.menu.people')
      await scene.page.getByRole('dialog').getByRole('button', { name: LONG_NAMES[1] }).first().click()
      await tapThrough(scene, 'share.move.title')
    },
  },
] satisfies Screen[]
