import { parseArgs } from 'node:util'
import { entrantNamed, type Entrant } from '../games/entrants'
import { GAME_FLAGS, readGameFlags } from '../games/flags'
import { progress, runCommand } from '../support/command'
import { intervalOf, playArena } from './contest'

const USAGE =
  'npm run arena -- LEVEL LEVEL[@COMMIT] --games N --players N [--seed N] [--sets SET,SET] [--VARIANT] [--json]'

const percent = (share: number) => `${(100 * share).toFixed(1)}%`

void runCommand(() => {
  const { values, positionals } = parseArgs({ options: GAME_FLAGS, allowPositionals: true })
  if (positionals.length !== 2) throw new Error(`Name two levels: ${USAGE}`)
  const flags = readGameFlags(values)
  const levels = positionals.map(entrantNamed) as [Entrant, Entrant]
  // An odd game would leave one deal played from one side only.
  const games = flags.games + (flags.games % 2)

  const { score, asLaw, asOthers, unfinished } = playArena({ ...flags, games, levels }, progress(games, 'games'))
  const { low, high } = intervalOf(score, games)
  if (values.json) console.log(JSON.stringify({ games, score, low, high }))
  else {
    console.log(
      `${positionals.join(' against ')}: ${percent(score)} of ${games} games (${percent(low)} to ${percent(high)})`,
    )
    const [one, other] = flags.players === 2 ? ['Beginning', 'second'] : ['As the law', 'against the law']
    console.log(`${one} ${percent((2 * asLaw) / games)}, ${other} ${percent((2 * asOthers) / games)}`)
  }
  if (unfinished > 0) throw new Error(`${unfinished} games did not end, and count as lost`)
})
