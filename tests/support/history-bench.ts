// `npm run bench -- history`: the desktop app from its start to its launcher, with no stored games and with a thousand.
import { History } from '../../electron/host'
import { quantile } from '../../scripts/support/statistics'
import { temporaryFolder } from '../../scripts/support/temporary-folder'
import { launchApp, removeFolder, t } from '../e2e/support/desktop'
import { recordedGame } from '../evening/games'

const GAMES = 1000
const LAUNCHES = 7

const [empty, full] = [temporaryFolder(), temporaryFolder()]
const record = recordedGame({ players: 7, seed: 4, sets: ['base', 'dodge-city'], guessers: 7 })
for (let game = 0; game < GAMES; game++) await new History(full).add({ ...record, id: `g${game}`, startedAt: game })

const times = { launchEmptyMs: [], launchThousandMs: [], firstPageMs: [] }

async function timed(figure, action) {
  const start = performance.now()
  const result = await action()
  times[figure].push(performance.now() - start)
  return result
}

// In turns, so that a busy moment weighs on both alike.
for (let launch = 0; launch < LAUNCHES; launch++) {
  await (await timed('launchEmptyMs', () => launchApp({ dataDir: empty }))).kill()
  const { launcher, kill } = await timed('launchThousandMs', () => launchApp({ dataDir: full }))
  await timed('firstPageMs', async () => {
    await launcher.getByRole('button', { name: t('evening.history.title') }).click()
    await launcher.getByRole('article').first().waitFor()
  })
  await kill()
}

for (const folder of [empty, full]) await removeFolder(folder)
const medians = Object.entries(times).map(([figure, all]) => [figure, Math.round(quantile(all, 0.5))])
console.log(JSON.stringify(Object.fromEntries(medians)))
