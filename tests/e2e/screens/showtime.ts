import { NAMES } from '../../support/host'
import { EVERY_SET, ROUND_ENDING } from '../support/every-set'
import type { Screen } from '../support/gallery'
import { LONG_NAMES } from '../support/names'
import { freezeAtReveal, pickForAll } from '../support/opening'

const BENCH = ['Noor', 'Sam', '阿豪', 'Bartholomew Jr.', 'Kim', 'Zoë']
const WIFI = { name: 'The Long Branch Saloon 5G (back)', password: 'sarsaparilla' }
const eight = { players: 8, names: LONG_NAMES }
const onTv = { viewer: 'table', names: LONG_NAMES } as const

export default [
  { ...onTv, name: 'thinking', position: EVERY_SET, settings: { turnSeconds: 600 } },
  {
    ...onTv,
    name: 'new-event',
    position: ROUND_ENDING,
    prepare: freezeAtReveal,
    async act({ page, host }) {
      await page.locator('[data-ability]').waitFor()
      host.play('7 end')
      await page.locator('[data-new-rule]').waitFor()
    },
  },
  {
    ...onTv,
    name: 'new-event-for-the-eliminated',
    position: { ...ROUND_ENDING, events: ['ghost-town', 'the-doctor', 'high-noon-event'] },
    prepare: freezeAtReveal,
    async act({ page, host, t }) {
      await page.locator('[data-ability]').waitFor()
      host.play('7 end')
      await page.locator('[data-new-rule]').getByText(t('rule.ghost-town.returning')).waitFor()
    },
  },
  {
    ...onTv,
    name: 'shadow-and-open-hands',
    names: NAMES,
    position: {
      ...EVERY_SET,
      seats: EVERY_SET.seats.map((seat, at) => (at === 2 ? { ...seat, inPlay: [] } : seat)),
      show: 'sacagaway',
      shows: ['wild-west-show-event'],
      turn: 2,
    },
    steps: ['2 end'],
  },
  {
    ...onTv,
    ...eight,
    name: 'opening',
    deal: true,
    pace: 'human',
    async act({ page, host }) {
      await page.getByRole('heading', { level: 1 }).waitFor()
      pickForAll(host)
      host.host.command({ type: 'pause', on: true })
      await page.locator('[aria-current=true]').waitFor()
    },
  },
  {
    ...onTv,
    ...eight,
    name: 'ring',
    names: [...LONG_NAMES, ...BENCH],
    bots: [6],
    settings: { sets: EVERY_SET.sets, variants: ['shadows'], turnSeconds: 90 },
    async act({ page, t, host }) {
      const { state } = host.host.room
      for (const name of BENCH) {
        await (await host.connect({ token: `on-the-bench-${name}-waits` })).send({ type: 'join', name })
      }
      const standings = [...state.seats, ...state.watchers.slice(0, 1)].map(({ id, name }, at) => ({
        ...{ id, name, games: 12, wins: { outlaw: (at * 5) % 12 } },
        ...{ points: at * 35, predictionPoints: at % 2 ? at * 9 : undefined },
      }))
      state.scores = { games: 12, endedAt: Date.now(), standings }
      host.host.command({ type: 'set-wifi', wifi: WIFI })
      await page.getByText(t('table.lobby.leads')).waitFor()
    },
  },
  {
    ...eight,
    name: 'role',
    viewer: 1,
    deal: true,
    async act({ page }) {
      await page.locator('[data-role-intro] [data-tap=card]').click()
      await page.keyboard.down('Space')
    },
  },
  {
    ...eight,
    name: 'faces',
    viewer: 1,
    async act({ page, t }) {
      await page.getByRole('button', { name: t('face.choose') }).click()
      await page.getByText(t('face.help')).waitFor()
    },
  },
  {
    ...eight,
    name: 'poster-with-wifi',
    viewer: 'host',
    async act({ page, t, host }) {
      host.host.command({ type: 'set-wifi', wifi: WIFI })
      await page.getByRole('button', { name: t('room.lobby.tabs.invite') }).click()
    },
  },
  {
    name: 'wifi',
    viewer: 'host',
    async act({ page, t }) {
      for (const key of ['room.lobby.tabs.invite', 'wifi.title', 'wifi.save'] as const) {
        await page.getByRole('button', { name: t(key) }).click()
      }
      await page.getByText(t('wifi.fault.name')).waitFor()
    },
  },
] satisfies Screen[]
