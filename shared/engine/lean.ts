import { described } from './actions/describe'
import type { Choice } from './actions/offer'
import type { Game } from './game'
import { acceptsPayment, legalMoves, moveFor, type Action, type Move } from './public'

const oneOf = <Item>(items: readonly Item[], random: () => number) => items[Math.floor(random() * items.length)] as Item

function anyCompletion(action: Action, random: () => number): Move {
  const { pay, targets } = action
  if (pay || targets?.some(({ also }) => also)) return oneOf(legalMoves({ actions: [action] }), random)
  if (!targets) return moveFor(action)
  const { seat, take } = oneOf(
    targets.filter((target) => !target.blocked && acceptsPayment(target)),
    random,
  )
  return moveFor(action, seat, take && oneOf(take, random))
}

/**
 * Makes a random move for the first player who is asked: any legal action alike, and then any way to complete it.
 * It works out only the actions that it tries, and builds no prompt.
 */
export function randomStep(game: Game, random: () => number): void {
  const [seat = -1] = game.waiting
  const left = game.choices(seat).slice()
  while (left.length > 0) {
    const at = Math.floor(random() * left.length)
    const choice = left[at] as Choice
    const action = described(choice)
    if (action.verb === 'pass' && game.question?.timed) return game.closeWindow()
    if (!action.blocked) return game.step(seat, choice, anyCompletion(action, random))
    left[at] = left[left.length - 1] as Choice
    left.pop()
  }
  throw new Error('Nobody has a legal move')
}
