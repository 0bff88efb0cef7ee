import { History } from '../../../electron/host'
import { finishOn, recordedGame } from '../../evening/games'
import type { Screen } from '../support/gallery'
import { LONG_NAMES } from '../support/names'

const CROWD = { players: 8, names: LONG_NAMES, game: { seed: 11, sets: ['base', 'dodge-city'], guessers: 8 } }
const FIVE = { players: 5, game: { seed: 2, guessers: 3 } }
const THREE = { players: 3, game: { seed: 6, sets: ['base', 'dodge-city'] } }

const press = (page, name) => page.getByRole('button', { name }).first().click()

/** A screen after a game, once the buttons with these texts have been pressed. */
const after = (name, viewer, { game, ...table }, ...keys): Screen => ({
  name,
  viewer,
  ...table,
  async act({ page, t, host }) {
    finishOn(host, game)
    for (const key of keys) await press(page, t(key))
  },
})

const picture = (name, table, which) => after(name, 'table', table, `evening.picture.${which}`)

const ROLES = ['sheriff', 'outlaw', 'deputy', 'outlaw', 'renegade', 'outlaw', 'deputy', 'renegade'] as const
const CAST = [
  'bart-cassidy',
  'black-jack',
  'rose-doolan',
  'el-gringo',
  'kit-carlson',
  'lucky-duke',
  'sid-ketchum',
  'willy-the-kid',
]
const midGame = (dead?: number) => ({
  names: LONG_NAMES,
  position: {
    sets: ['base', 'dodge-city'],
    seats: ROLES.map((role, seat) => ({ role, character: CAST[seat], dead: seat === dead })),
  },
})

export default [
  picture('life-of-eight', CROWD, 'life'),
  picture('shots-of-eight', CROWD, 'shots'),
  picture('readers-of-eight', CROWD, 'readers'),
  picture('awards-of-eight', CROWD, 'awards'),
  {
    name: 'scores-in-the-lobby',
    viewer: 'table',
    ...CROWD,
    async act({ page, t, host }) {
      for (const seed of [1, 2, 3, 4]) finishOn(host, { ...CROWD.game, seed })
      host.host.command({ type: 'end-game' })
      await page.getByText(t('table.lobby.leads')).first().waitFor()
    },
  },
  {
    name: 'replay',
    viewer: 'table',
    ...CROWD,
    async act({ page, host }) {
      const { events } = finishOn(host, CROWD.game)
      host.host.command({ type: 'screen', game: host.host.room.match.id, show: 'replay' })
      host.host.command({ type: 'steer', paused: true, to: Math.floor(events.length / 3) })
      await page.getByRole('slider').first().waitFor()
    },
  },
  {
    name: 'guesses',
    viewer: 1,
    ...midGame(),
    async act({ page, t }) {
      await press(page, t('evening.guess.open'))
      await press(page.getByRole('dialog'), t('role.outlaw.name'))
      await page.getByRole('button', { pressed: true }).waitFor()
    },
  },
  { name: 'eliminated', viewer: 1, ...midGame(1) },
  after('own-part', 1, CROWD, 'evening.part.title'),
  { ...after('remote', 0, FIVE, 'evening.remote.title', 'evening.show.replay'), isHost: true },
  {
    name: 'history',
    viewer: 'host',
    async act({ page, t, host }) {
      for (const { game, ...table } of [CROWD, FIVE, THREE])
        await new History(host.dataDir).add(recordedGame({ ...table, ...game }))
      await press(page, t('room.lobby.tabs.seats'))
      await press(page, t('evening.history.title'))
      await page.getByRole('article').first().waitFor()
    },
  },
] satisfies Screen[]
