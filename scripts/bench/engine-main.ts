// Times the engine in a process of its own, and prints its moves a second.
import { Game, randomStep, seededNumbers, seededRandom } from '@shared/engine'
import { RULE_BOOK } from '@shared/sets'
import { playGame, seedOf } from '../games/play-game'
import { quantile } from '../support/statistics'

const ROUNDS = 5
const GAMES_PER_ROUND = 400

const PLAYERS = 7

/** As a host plays: each move is picked from a view, is checked, and leaves events. */
const fullGame = (seed: number) => playGame({ players: PLAYERS, seed, botFor: () => 'random' }).decisions

/** As a bot looks ahead: no view, no prompt and no events. */
function leanGame(seed: number): number {
  const game = Game.deal(RULE_BOOK, { players: PLAYERS, random: seededRandom(seed) }, true)
  const random = seededNumbers(~seed)
  let steps = 0
  for (; game.question; steps++) randomStep(game, random)
  return steps
}

const play = process.argv[2] === 'lean' ? leanGame : fullGame

function timeRound(round: number): number {
  const started = performance.now()
  let decisions = 0
  for (let game = 0; game < GAMES_PER_ROUND; game++) {
    decisions += play(seedOf(round, game))
  }
  return (1000 * decisions) / (performance.now() - started)
}

const [, ...afterWarmUp] = Array.from({ length: ROUNDS + 1 }, (_, round) => timeRound(round))
console.log(Math.round(quantile(afterWarmUp, 0.5)))
