import { eventsFor } from '@shared/engine'
import { PACES, type BotPace } from '@shared/protocol'
import { FIRST_SET } from '@shared/sets/facts'
import { botDelayMs, WAIT_SHARES } from '../../electron/host/room/pace'
import { playGame, seedOf } from '../games/play-game'
import { rounded } from '../support/statistics'

const GAMES = 200
const PRACTICE_SEATS = 5
/** An assumption: what the person at seat 0 takes over each of their own decisions. */
const DECISION_MS = 3000

/** The host's waits at the relaxed pace, between one decision of seat 0 and the next, and after it is out. */
function waitsIn(seed: number) {
  const stretches = [0]
  let whileOut = 0
  let justSeen = eventsFor([], undefined)
  playGame({
    players: PRACTICE_SEATS,
    sets: [FIRST_SET],
    seed,
    botFor: () => 'normal',
    afterMove: (_, records) => (justSeen = eventsFor(records, undefined)),
    beforeMove({ question, state }, seat) {
      if (seat === 0) return void stretches.push(0)
      const wait = botDelayMs(question?.kind ?? '', justSeen)
      if (state.players[0]?.dead) whileOut += wait
      else stretches.push((stretches.pop() ?? 0) + wait)
    },
  })
  return { stretches, whileOut }
}

const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0)

/** How much of a Practice game is spent waiting for bots, at each pace. */
export function waiting() {
  const games = Array.from({ length: GAMES }, (_, game) => waitsIn(seedOf(1, game)))
  const deciding = DECISION_MS * sum(games.map(({ stretches }) => stretches.length - 1))
  const [inPlay, out] = [sum(games.flatMap(({ stretches }) => stretches)), sum(games.map((game) => game.whileOut))]
  const longest = sum(games.map(({ stretches }) => Math.max(...stretches))) / GAMES

  function figuresAt(pace: BotPace) {
    const percent = (ms: number) => rounded((100 * ms * WAIT_SHARES[pace]) / (ms * WAIT_SHARES[pace] + deciding))
    const seconds = (ms: number) => rounded((ms * WAIT_SHARES[pace]) / 1000)
    return [
      [`${pace}WaitingPercent`, percent(inPlay + out)],
      [`${pace}WaitingPercentUntilOut`, percent(inPlay)],
      [`${pace}WaitingSeconds`, seconds((inPlay + out) / GAMES)],
      [`${pace}LongestWaitSeconds`, seconds(longest)],
    ] as const
  }
  return Object.fromEntries(PACES.flatMap(figuresAt))
}
