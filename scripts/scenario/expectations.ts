import type { Game } from '@shared/engine'
import { playerAt } from '@shared/engine/kit'
import { areExactly, cardWord, fits } from './card-words'
import type { Expectation } from './format'

/** Throws, naming every part of the expectation that does not hold. */
export function checkExpectation(game: Game, expected: Expectation): void {
  const { state } = game
  const faults: string[] = []
  const show = (value: unknown) => JSON.stringify(value) ?? 'none'
  const check = (what: string, wanted: unknown, actual: unknown, holds = show(wanted) === show(actual)) => {
    if (wanted !== undefined && !holds) faults.push(`${what} is ${show(actual)}, not ${show(wanted)}`)
  }

  for (const [seat, life] of Object.entries(expected.life ?? {})) {
    check(`life of ${seat}`, life, playerAt(game, Number(seat)).life)
  }
  for (const zone of ['hand', 'inPlay'] as const) {
    for (const [seat, wanted] of Object.entries(expected[zone] ?? {})) {
      const cards = playerAt(game, Number(seat))[zone]
      const holds = typeof wanted === 'number' ? cards.length === wanted : areExactly(wanted.map(cardWord), cards)
      check(`${zone} of ${seat}`, wanted, cards, holds)
    }
  }
  const dead = state.players.flatMap((player, seat) => (player.dead ? [seat] : []))
  check('dead', expected.dead, dead)
  check('winners', expected.winners, state.winners ?? [])
  check('turn', expected.turn, state.turn.seat)
  check('waiting', expected.waiting, game.waiting[0])
  for (const pile of ['deck', 'discard'] as const) {
    const [wanted, top] = [expected[`${pile}Top`], state[pile].at(-1)]
    if (wanted !== undefined) check(`${pile}Top`, wanted, top, fits(cardWord(wanted), top ?? '/'))
  }
  if (faults.length > 0) throw new Error(faults.join('; '))
}
