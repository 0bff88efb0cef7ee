import { described } from './actions/describe'
import type { Choice } from './actions/offer'
import { given } from './context'
import type { Game } from './game'
import { anyMove, moveFor } from './public'

/**
 * Makes a random move for the first player who is asked: any legal action alike, and then any way to complete it.
 * It works out only the actions that it tries, and builds no prompt.
 */
export function randomStep(game: Game, random: () => number): void {
  const seat = game.waiting[0] ?? -1
  const choices = game.choices(seat)
  let left = choices as Choice[]
  while (left.length > 0) {
    const at = Math.floor(random() * left.length)
    const choice = left[at] as Choice
    const action = described(choice)
    if (action.verb === 'pass' && game.question?.timed) return game.closeWindow()
    if (!action.blocked) {
      return game.step(
        seat,
        choice,
        action.targets || action.pay ? given(anyMove([action], random())) : moveFor(action),
      )
    }
    if (left === choices) left = choices.slice()
    left[at] = left[left.length - 1] as Choice
    left.pop()
  }
  throw new Error('Nobody has a legal move')
}
