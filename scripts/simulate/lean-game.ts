import { brokenInvariant, Game, randomStep, seededNumbers, seededRandom } from '@shared/engine'
import { RULE_BOOK } from '@shared/sets'
import { MOST_DECISIONS, type Match } from '../games/play-game'

/** A random game with no views, events or reloading, which is many times faster. */
export function playLeanGame({ seed, ...table }: Omit<Match, 'botFor'>, isChecked: boolean) {
  const game = Game.deal(RULE_BOOK, { ...table, random: seededRandom(seed) }, true)
  const random = seededNumbers(seed)
  let decisions = 0
  for (; game.waiting.length > 0 && decisions < MOST_DECISIONS; decisions++) {
    randomStep(game, random)
    const broken = isChecked && brokenInvariant(game)
    if (broken) throw new Error(`Seed ${seed}: ${broken}`)
  }
  return { game, decisions }
}
