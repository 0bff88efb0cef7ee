// Times the engine in a process of its own, and prints its decisions a second.
import { playGame, seedOf } from '../games/play-game'
import { quantile } from '../support/statistics'

const ROUNDS = 5
const GAMES_PER_ROUND = 400

function timeRound(round: number): number {
  const started = performance.now()
  let decisions = 0
  for (let game = 0; game < GAMES_PER_ROUND; game++) {
    decisions += playGame({ players: 7, seed: seedOf(round, game), botFor: () => 'random' }).decisions
  }
  return (1000 * decisions) / (performance.now() - started)
}

const [, ...afterWarmUp] = Array.from({ length: ROUNDS + 1 }, (_, round) => timeRound(round))
console.log(Math.round(quantile(afterWarmUp, 0.5)))
