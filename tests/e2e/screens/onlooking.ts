import { finishOn } from '../../evening/games'
import { DODGE, falls, HIT, sendCall, wins } from '../../evening/story'
import type { Screen } from '../support/gallery'
import { LONG_NAMES } from '../support/names'

const HAND = ['missed', 'beer', 'duel', 'panic', 'bang', 'cat-balou']
const SEATS = [
  { role: 'sheriff', character: 'willy-the-kid', hand: Array(6).fill('bang'), inPlay: ['winchester'] },
  { role: 'outlaw', character: 'black-jack', dead: true },
  { role: 'deputy', character: 'rose-doolan', life: 4, hand: HAND },
  { role: 'outlaw', character: 'kit-carlson', life: 1 },
  { role: 'renegade', character: 'lucky-duke', hand: ['saloon'] },
  { role: 'outlaw', character: 'pedro-ramirez', life: 2 },
  { role: 'deputy', character: 'jesse-jones', hand: ['gatling'] },
  { role: 'renegade', character: 'vulture-sam' },
]
const WATCHERS = ['Konstantinopolis', '看熱鬧的不嫌事大']
const EIGHT = { names: [...LONG_NAMES, ...WATCHERS], position: { sets: ['base', 'dodge-city'], seats: SEATS } }
const SHOT = '0 play bang at 2'

/** The player who is out and two watchers call three shots, all of which hit. */
async function callThreeShots(host) {
  const watchers = []
  for (const name of WATCHERS) {
    watchers.push(await host.connect({ token: `watching-the-gallery-${watchers.length}` }))
    await watchers.at(-1).send({ type: 'join', name })
  }
  const onlookers = [await host.connect({ seat: 1 }), ...watchers]
  for (let shots = 0; shots < 3; shots++) {
    for (const client of onlookers) {
      await client.catchUp()
      await sendCall(client, shots === 0 && client === watchers[1] ? DODGE : HIT)
    }
    for (const step of [SHOT, '2 pass']) host.play(step)
  }
}

/** Keeps a bot's line on the screen for all the pictures. */
const keepRemarks = (page) =>
  page.addInitScript(() => {
    const { setTimeout } = window
    Object.assign(window, { setTimeout: (run, ms, ...rest) => setTimeout(run, ms === 4500 ? 1e9 : ms, ...rest) })
  })

const lastWords = (name, viewer, selector): Screen => ({
  name,
  viewer,
  ...EIGHT,
  names: LONG_NAMES.with(3, 'Dusty'),
  bots: [3],
  prepare: keepRemarks,
  liveSteps: ['0 play bang at 3'],
  act: ({ page }) => page.locator(selector).waitFor(),
})

const bet = (page, t, kind) => page.getByRole('button', { name: t(`predict.${kind}.question`) }).click()

export default [
  {
    name: 'predicting',
    viewer: 1,
    ...EIGHT,
    async act({ page, t, host }) {
      const { match } = host.host.room
      for (let shots = 0; shots < 3; shots++) {
        match.ledger.addPrediction({ by: 'p2', seat: 1, call: HIT })
        for (const step of [SHOT, '2 pass']) host.play(step)
      }
      for (const call of [falls(2), wins('outlaws')]) match.ledger.addPrediction({ by: 'p2', seat: 1, call })
      match.ledger.addGuess({ by: 'p2', seat: 2, role: 'deputy' })
      host.play(SHOT)
      await page.getByText(t('predict.streak', { count: 3 })).waitFor()
    },
  },
  { name: 'watching', viewer: 'watcher', ...EIGHT },
  { name: 'who-falls', viewer: 1, ...EIGHT, act: ({ page, t }) => bet(page, t, 'fall') },
  { name: 'open-hands', viewer: 1, ...EIGHT, settings: { openHands: true } },
  {
    name: 'points-on-the-tv',
    viewer: 'table',
    ...EIGHT,
    async act({ page, t, host }) {
      await callThreeShots(host)
      await page.reload()
      await page.getByText(t('predict.streak', { count: 3 })).waitFor()
    },
  },
  {
    name: 'scores',
    viewer: 'table',
    players: 8,
    names: LONG_NAMES,
    async act({ page, t, host }) {
      finishOn(host, { seed: 11, guessers: 8 })
      for (const [index, standing] of host.host.room.state.scores.standings.slice(3).entries()) {
        Object.assign(standing, { predictionPoints: 31 * index, bestStreak: 3 * index })
      }
      host.host.room.commit()
      await page.getByRole('button', { name: t('evening.picture.scores') }).click()
    },
  },
  lastWords('talk-on-the-tv', 'table', '.table-talk'),
  lastWords('talk-on-a-phone', 4, '.phone-talk'),
  { name: 'hurry', viewer: 4, ...EIGHT, bots: [0, 2, 3, 5, 6, 7], pace: 'human', isAsleep: true },
] satisfies Screen[]
