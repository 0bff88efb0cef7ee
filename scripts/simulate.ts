import { LEVELS } from '@shared/bots'
import { parseArgs } from 'node:util'
import { oneOf, progress, runCommand } from './command'
import { invariantChecks } from './games/checks'
import { GAME_FLAGS, readGameFlags } from './games/flags'
import { playGame, seedOf, winningSide, type Side } from './games/play-game'

void runCommand(() => {
  const { values } = parseArgs({
    options: { ...GAME_FLAGS, bots: { type: 'string', default: 'random' }, check: { type: 'boolean', default: false } },
  })
  const { games, players, sets, seed: runSeed } = readGameFlags(values)
  const level = oneOf('--bots', values.bots, LEVELS)
  const wins: Record<Side, number> = { law: 0, outlaws: 0, renegade: 0 }
  const report = progress(games, 'games')
  const started = performance.now()
  let finished = 0
  let decisions = 0

  for (let index = 0; index < games; index++) {
    const seed = seedOf(runSeed, index)
    const played = playGame({ players, sets, seed, botFor: () => level, ...(values.check && invariantChecks(seed)) })
    const side = winningSide(played.game)
    decisions += played.decisions
    if (side) {
      finished++
      wins[side]++
    }
    report(index + 1)
  }

  const seconds = Math.round(performance.now() - started) / 1000
  if (values.json) console.log(JSON.stringify({ games, finished, decisions, seconds, wins }))
  else {
    console.log(`${finished} of ${games} games finished: ${decisions} decisions in ${seconds} s`)
    console.log(
      `Wins: ${Object.entries(wins)
        .map(([side, count]) => `${side} ${count}`)
        .join(', ')}`,
    )
  }
  if (finished < games) process.exitCode = 1
})
