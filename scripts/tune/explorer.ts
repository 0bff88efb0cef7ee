import type { Bot } from '@shared/bots'
import { anyOf, askedIn, luckFor } from '@shared/bots/bot'
import type { Knowledge } from '@shared/engine/knowledge-kit'
import {
  kindOf,
  legalMoves,
  type ActionKey,
  type GameEvent,
  type GameView,
  type Move,
  type Prompt,
} from '@shared/engine'

/** How often a move in the play phase is held back for the rest of the turn. */
const HOLD_BACK = 0.06
/** How often a question of each shape gets a random move. */
const WHIM: Partial<Record<string, number>> = { turn: 0.02, cards: 0.1, answer: 0.03 }

export const sortOf = ({ card, verb }: ActionKey): string => (card ? kindOf(card) : verb)

export const mayEnd = ({ question, actions }: Prompt): boolean =>
  question?.shape === 'turn' && actions.some(({ verb, blocked }) => verb === 'end' && !blocked)

/** A view in which no move of some sorts is on offer. */
export function without(sorts: string[], view: GameView): GameView {
  const { me, prompt } = askedIn(view)
  const actions = prompt.actions.filter((action) => !sorts.includes(sortOf(action)))
  return { ...view, me: { ...me, prompt: { ...prompt, actions } } }
}

/** A bot that now and then strays from its best move. The evaluator must also know the positions that good play avoids. */
export class Explorer implements Bot {
  private heldBack: string[] = []
  private decisions = 0

  constructor(
    private readonly bot: Bot,
    private readonly seed: number,
  ) {}

  observe(events: readonly GameEvent[]): void {
    if (events.some(({ type }) => type === 'turn')) this.heldBack = []
    this.bot.observe(events)
  }

  decide(view: GameView, know: () => Knowledge): Move {
    const { prompt } = askedIn(view)
    const shape = prompt.question?.shape ?? ''
    const random = luckFor(~this.seed, this.decisions++)
    if (random() < (WHIM[shape] ?? 0)) {
      const legal = prompt.actions.filter(({ blocked }) => !blocked)
      return anyOf(legalMoves({ actions: [anyOf(legal, random)] }), random)
    }
    if (!mayEnd(prompt)) return this.bot.decide(view, know)
    const move = this.bot.decide(without(this.heldBack, view), know)
    if (move.verb === 'end' || random() >= HOLD_BACK) return move
    this.heldBack.push(sortOf(move))
    return this.decide(view, know)
  }
}
