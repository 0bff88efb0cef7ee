import type { Bot } from '@shared/bots'
import { askedIn } from '@shared/bots/bot'
import { kindOf, type ActionKey, type GameEvent, type GameView, type Move, type Prompt } from '@shared/engine'
import type { Knowledge } from '@shared/engine/knowledge-kit'

export const sortOf = ({ card, verb }: ActionKey): string => (card ? kindOf(card) : verb)

export const mayEnd = ({ question, actions }: Prompt): boolean =>
  question?.shape === 'turn' && actions.some(({ verb, blocked }) => verb === 'end' && !blocked)

/** A bot that makes no move of some sorts until the next turn begins, unless a rule keeps it from ending its own. */
export class HoldingBack implements Bot {
  constructor(
    private readonly bot: Bot,
    protected heldBack: string[] = [],
  ) {}

  observe(events: readonly GameEvent[]): void {
    if (events.some(({ type }) => type === 'turn')) this.heldBack = []
    this.bot.observe(events)
  }

  decide(view: GameView, know: () => Knowledge): Move {
    const { me, prompt } = askedIn(view)
    if (!mayEnd(prompt)) return this.bot.decide(view, know)
    const actions = prompt.actions.filter((action) => !this.heldBack.includes(sortOf(action)))
    return this.bot.decide({ ...view, me: { ...me, prompt: { ...prompt, actions } } }, know)
  }
}
