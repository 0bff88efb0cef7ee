import { createBot, LEVELS } from '@shared/bots'
import { parseArgs } from 'node:util'
import { GAME_FLAGS, readGameFlags } from '../games/flags'
import { playGame, seedOf, sidesAt, winningSide, type Match } from '../games/play-game'
import { oneOf, progress, runCommand } from '../support/command'
import { invariantChecks } from './checks'
import { HOWLERS, howlerWatch, noHowlers, type Howler } from './howlers'
import { playLeanGame } from './lean-game'
import { Stopwatch } from './stopwatch'

const FLAGS = {
  ...GAME_FLAGS,
  bots: { type: 'string', default: 'random' },
  check: { type: 'boolean', default: false },
  lean: { type: 'boolean', default: false },
  time: { type: 'boolean', default: false },
} as const

type Hooks = Pick<Match, 'beforeMove' | 'afterMove'>

function together(first: Hooks | undefined, second: Hooks | undefined): Hooks | undefined {
  if (!first || !second) return first ?? second
  return {
    beforeMove: (...call) => [first, second].forEach((hooks) => hooks.beforeMove?.(...call)),
    afterMove: (...call) => [first, second].forEach((hooks) => hooks.afterMove?.(...call)),
  }
}

const listed = (numbers: object) =>
  Object.entries(numbers)
    .map(([name, number]) => `${name} ${number}`)
    .join(', ')

void runCommand(() => {
  const { values } = parseArgs({ options: FLAGS })
  const { games, players, sets, variants, seed: runSeed } = readGameFlags(values)
  const level = oneOf('--bots', values.bots, LEVELS)
  if (values.lean && level !== 'random') throw new Error('--lean plays only random moves, so it takes no --bots.')
  const wins = Object.fromEntries(sidesAt(players).map((side) => [side, 0]))
  // Random play is all howlers, and is what the engine's speed is measured by.
  const howlers = level === 'random' ? undefined : noHowlers()
  const stopwatch = values.time ? new Stopwatch() : undefined
  const botFor: Match['botFor'] = (_, seed) => stopwatch?.timed(createBot(level, seed)) ?? level
  const report = progress(games, 'games')
  const started = performance.now()
  let finished = 0
  let decisions = 0

  for (let index = 0; index < games; index++) {
    const seed = seedOf(runSeed, index)
    const hooks = together(values.check ? invariantChecks(seed) : undefined, howlers && howlerWatch(howlers))
    const table = { players, sets, variants, seed }
    const played = values.lean ? playLeanGame(table, values.check) : playGame({ ...table, botFor, ...hooks })
    const side = winningSide(played.game)
    decisions += played.decisions
    if (side) {
      finished++
      wins[side] = (wins[side] ?? 0) + 1
    } else if (howlers) howlers.endlessGame++
    report(index + 1)
  }

  const seconds = Math.round(performance.now() - started) / 1000
  const decisionMs = stopwatch?.decisionMs
  if (values.json) console.log(JSON.stringify({ games, finished, decisions, seconds, wins, howlers, decisionMs }))
  else {
    console.log(`${finished} of ${games} games finished: ${decisions} decisions in ${seconds} s`)
    console.log(`Wins: ${listed(wins)}`)
    if (decisionMs) console.log(`Milliseconds for a decision: ${listed(decisionMs)}`)
    if (howlers) console.log('Howlers:')
    for (const [name, count] of Object.entries(howlers ?? {})) console.log(`  ${HOWLERS[name as Howler]}: ${count}`)
  }
  if (finished < games) process.exitCode = 1
})
