import { parseArgs } from 'node:util'
import { bundleHost } from '../hosting/host-process'
import { progress, runCommand, wholeNumber } from '../support/command'
import { emptyTally, FAULTS, Party } from './party'

const STUCK_AFTER_MS = 120_000

void runCommand(async () => {
  const { values } = parseArgs({
    options: {
      games: { type: 'string', default: '200' },
      seed: { type: 'string', default: '1' },
      json: { type: 'boolean' },
    },
  })
  const games = wholeNumber('games', values.games, 1)
  const firstSeed = wholeNumber('seed', values.seed, 0)
  const total = { games, finished: 0, ...emptyTally() }
  const report = progress(games, 'games')
  const program = bundleHost()
  process.on('exit', program.remove)

  for (let game = 0; game < games; game++) {
    const seed = firstSeed + game
    const party = new Party(program.file, seed)
    let movesBefore = -1
    const watchdog = setInterval(() => {
      if (party.tally.moves > movesBefore) return (movesBefore = party.tally.moves)
      console.error(`Seed ${seed} is stuck after ${party.tally.moves} moves.`)
      process.exit(1)
    }, STUCK_AFTER_MS)
    await party.play().then(
      () => total.finished++,
      (error) => console.error(`Seed ${seed} failed:`, error),
    )
    clearInterval(watchdog)
    for (const key of ['moves', ...FAULTS] as const) total[key] += party.tally[key]
    report(game + 1)
  }

  if (values.json) console.log(JSON.stringify(total))
  else console.table(total)
  if (total.finished < games) process.exitCode = 1
})
