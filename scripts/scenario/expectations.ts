import type { Game } from '@shared/engine'
import { cardsAt, counterOf, handOf, inFrontOf, playerAt, seatOrder } from '@shared/engine/kit'
import { isExposed } from '@shared/modes/two-players/stance'
import { areExactly, cardWord, fits } from '@shared/scenario/card-words'
import { added, COUNTERS, ZONES, type Expectation } from '@shared/scenario/format'

/** Throws, naming every part of the expectation that does not hold. */
export function checkExpectation(game: Game, expected: Expectation): void {
  const { state } = game
  const faults: string[] = []
  const show = (value: unknown) => JSON.stringify(value) ?? 'none'
  const check = (what: string, wanted: unknown, actual: unknown, holds = show(wanted) === show(actual)) => {
    if (wanted !== undefined && !holds) faults.push(`${what} is ${show(actual)}, not ${show(wanted)}`)
  }

  for (const fact of ['life', 'character', 'role'] as const) {
    for (const [seat, wanted] of Object.entries(expected[fact] ?? {})) {
      check(`${fact} of ${seat}`, wanted, playerAt(game, Number(seat))[fact])
    }
  }
  for (const id of COUNTERS) {
    for (const [seat, wanted] of Object.entries(added<object>(expected, id) ?? {})) {
      check(`${id} of ${seat}`, wanted, counterOf(game, Number(seat), id))
    }
  }
  for (const id of ZONES) {
    const [wanted, cards] = [added<string | string[]>(expected, id), state.zones?.[id] ?? []]
    check(id, wanted, cards, areExactly([wanted ?? []].flat().map(cardWord), cards))
  }
  const order = seatOrder(game)
  check('order', expected.order, [...order.slice(order.indexOf(0)), ...order.slice(0, order.indexOf(0))])
  for (const zone of ['hand', 'inPlay'] as const) {
    for (const [seat, wanted] of Object.entries(expected[zone] ?? {})) {
      const cards = cardsAt(game, (zone === 'hand' ? handOf : inFrontOf)(Number(seat)))
      const holds = typeof wanted === 'number' ? cards.length === wanted : areExactly(wanted.map(cardWord), cards)
      check(`${zone} of ${seat}`, wanted, cards, holds)
    }
  }
  const dead = state.players.flatMap((player, seat) => (player.dead ? [seat] : []))
  check(
    'exposed',
    expected.exposed,
    [...state.players.keys()].filter((seat) => isExposed(game, seat)),
  )
  const openHands = state.players.flatMap(({ handIsOpen }, seat) => (handIsOpen ? [seat] : []))
  check('openHands', expected.openHands, openHands)
  check('dead', expected.dead, dead)
  check('winners', expected.winners, state.winners ?? [])
  check('turn', expected.turn, state.turn.reached ?? state.turn.seat)
  check('waiting', expected.waiting, game.waiting[0])
  for (const pile of ['deck', 'discard'] as const) {
    const [wanted, top] = [expected[`${pile}Top`], state[pile].at(-1)]
    if (wanted !== undefined) check(`${pile}Top`, wanted, top, fits(cardWord(wanted), top ?? '/'))
  }
  if (faults.length > 0) throw new Error(faults.join('; '))
}
