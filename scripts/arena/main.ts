import { LEVELS, type Level } from '@shared/bots'
import { parseArgs } from 'node:util'
import { GAME_FLAGS, readGameFlags } from '../games/flags'
import { oneOf, progress, runCommand } from '../support/command'
import { intervalOf, playArena } from './contest'

const USAGE = 'npm run arena -- LEVEL LEVEL --games N --players N [--seed N] [--sets SET,SET] [--json]'

const percent = (share: number) => `${(100 * share).toFixed(1)}%`

void runCommand(() => {
  const { values, positionals } = parseArgs({ options: GAME_FLAGS, allowPositionals: true })
  if (positionals.length !== 2) throw new Error(`Name two levels: ${USAGE}`)
  const levels: [Level, Level] = [oneOf('A level', positionals[0], LEVELS), oneOf('A level', positionals[1], LEVELS)]
  const flags = readGameFlags(values)
  // An odd game would leave one deal played from one side only.
  const games = flags.games + (flags.games % 2)

  const { score, asLaw, asOthers, unfinished } = playArena({ ...flags, games, levels }, progress(games, 'games'))
  const { low, high } = intervalOf(score, games)
  if (values.json) console.log(JSON.stringify({ games, score, low, high }))
  else {
    console.log(
      `${levels.join(' against ')}: ${percent(score)} of ${games} games (${percent(low)} to ${percent(high)})`,
    )
    console.log(`As the law ${percent((2 * asLaw) / games)}, against the law ${percent((2 * asOthers) / games)}`)
  }
  if (unfinished > 0) throw new Error(`${unfinished} games did not end, and count as lost`)
})
