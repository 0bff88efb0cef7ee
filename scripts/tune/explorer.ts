import type { Bot } from '@shared/bots'
import { anyOf, askedIn, luckFor } from '@shared/bots/bot'
import type { Knowledge } from '@shared/engine/knowledge-kit'
import { legalMoves, type GameView, type Move } from '@shared/engine'
import { HoldingBack, mayEnd, sortOf } from './holding-back'

/** How often a move in the play phase is held back for the rest of the turn. */
const HOLD_BACK = 0.06
/** How often a question of each shape gets a random move. */
const WHIM: Partial<Record<string, number>> = { turn: 0.02, cards: 0.1, answer: 0.03 }

/** A bot that now and then strays from its best move. The evaluator must also know the positions that good play avoids. */
export class Explorer extends HoldingBack {
  private decisions = 0

  constructor(
    bot: Bot,
    private readonly seed: number,
  ) {
    super(bot)
  }

  override decide(view: GameView, know: () => Knowledge): Move {
    const { prompt } = askedIn(view)
    const shape = prompt.question?.shape ?? ''
    const random = luckFor(~this.seed, this.decisions++)
    if (random() < (WHIM[shape] ?? 0)) {
      const legal = prompt.actions.filter(({ blocked }) => !blocked)
      return anyOf(legalMoves({ actions: [anyOf(legal, random)] }), random)
    }
    const move = super.decide(view, know)
    if (!mayEnd(prompt) || move.verb === 'end' || random() >= HOLD_BACK) return move
    this.heldBack.push(sortOf(move))
    return this.decide(view, know)
  }
}
