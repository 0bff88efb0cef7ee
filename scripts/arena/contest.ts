import type { SetId } from '@shared/engine'
import { botOf, type Entrant } from '../games/entrants'
import { playGame, seedOf, sidesAt, winningSide } from '../games/play-game'

export interface Contest {
  levels: [Entrant, Entrant]
  games: number
  players: number
  sets: SetId[]
  variants?: string[]
  seed: number
}

/** Plays each deal twice, and counts the first level's wins. It has the law's seats, or at two those that begin, and then the others. */
export function playArena({ levels, games, players, sets, variants, seed }: Contest, report?: (done: number) => void) {
  const sides = sidesAt(players)
  const tally = { asLaw: 0, asOthers: 0, unfinished: 0 }
  for (let index = 0; index < games; index++) {
    const isLaw = index % 2 === 0
    const { game } = playGame({
      players,
      sets,
      variants,
      seed: seedOf(seed, Math.floor(index / 2)),
      botFor: (_, botSeed, side) => botOf(levels[(side === sides[0]) === isLaw ? 0 : 1], botSeed),
    })
    const side = winningSide(game)
    if (!side) tally.unfinished++
    else if ((side === sides[0]) === isLaw) tally[isLaw ? 'asLaw' : 'asOthers']++
    report?.(index + 1)
  }
  return { ...tally, score: (tally.asLaw + tally.asOthers) / games }
}

/** Wilson's 95% interval, which stays within 0 and 1 however lopsided the score. */
export function intervalOf(score: number, games: number): { low: number; high: number } {
  const z = 1.96
  const spread = z * Math.sqrt((score * (1 - score)) / games + (z / (2 * games)) ** 2)
  const bound = (offset: number) => (score + z ** 2 / (2 * games) + offset) / (1 + z ** 2 / games)
  return { low: Math.max(0, bound(-spread)), high: Math.min(1, bound(spread)) }
}
