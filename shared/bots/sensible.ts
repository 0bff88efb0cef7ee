import { acceptsPayment, kindOf, moveFor } from '../engine/public'
import type { Action, CardId, GameView, Move, Prompt, Purpose, Question, Target } from '../engine/public'
import { cardFacts } from '../sets/facts'
import { askedIn } from './bot'

// Moves that take no thought. They go by the shape of a question, so that they answer any set's.

type Worth = (card: CardId) => number

/** The first cards of `cheapest` that pay for an action at a target. */
export function paymentFrom(cheapest: CardId[], count: number, target?: Target): CardId[] {
  const cards = cheapest.slice(0, count)
  if (!target || acceptsPayment(target, cards)) return cards
  return [...cards.slice(0, -1), ...cheapest.filter((card) => acceptsPayment(target, [card])).slice(0, 1)]
}

/** The least that completes an action. */
export function cheapestMove(action: Action, worth: Worth): Move {
  const { pay, targets } = action
  const target = targets?.find(({ blocked }) => !blocked)
  const cards =
    pay &&
    paymentFrom(
      [...pay.from].sort((a, b) => worth(a) - worth(b)),
      pay.count,
      target,
    )
  return moveFor(action, target?.seat, target?.take?.[0], cards, target?.also?.from.slice(0, target.also.least))
}

/** Free checks first, then cards in play, hand cards and paid abilities. A pass is the last resort, unless it is free. */
function answerCost({ verb, card, check, pay, price, cost, as }: Action, worth: Worth): number {
  if (verb === 'pass') return cost && cost.life === 0 && !cost.outcome && !cost.card ? -1 : 100
  if (pay || price) return 50
  if (check || card === undefined) return 0
  return verb === 'use' ? 1 : as === undefined ? 10 : 10 + worth(card)
}

/** Healing that works at any time is left for the play phase and for dying, when it is known to be needed. */
export const canWait = ({ heals, character }: Action, { kind, shape, source }: Question): boolean =>
  heals !== undefined && character !== undefined && shape !== 'turn' && kind !== 'dying' && source !== character

function costOf(action: Action, question: Question | undefined, worth: Worth): number {
  const { verb, card, pay, price, pile, heals, targets, cost, lucky } = action
  if (question?.timed) return verb === 'pass' ? 0 : 1
  // Healing that works at any time can wait until it is needed.
  if (question && heals !== undefined && verb !== 'play' && question.kind !== 'dying') return 1000
  if (question?.shape === 'answer') return answerCost(action, worth)
  if (question?.shape === 'turn')
    return verb === 'end' ? 0 : (verb === 'play' ? 1 : 10) + (targets ? 2 : 0) + (pay ? 1 : 0)
  if (verb === 'pass') return cost && (cost.life > 0 || cost.card) ? 100 : -100
  if (pile === 'deck' || lucky) return -100
  if (pay || price) return 50
  return card === undefined ? 0 : verb === 'pick' ? -worth(card) : worth(card)
}

/** It defends and keeps what it can, declines what it may, and attacks nobody unless it must. */
export function plainAction(actions: readonly Action[], question: Question | undefined, worth: Worth): Action {
  let best: Action | undefined
  let least = Infinity
  for (const action of actions) {
    const cost = action.blocked ? Infinity : costOf(action, question, worth)
    if (cost < least) [best, least] = [action, cost]
  }
  if (!best) throw new Error('There is nothing to choose from')
  return best
}

const WORTH: Record<Purpose, number> = { trap: 1, gear: 2, take: 3, attack: 4, draw: 5, defend: 6, heal: 7 }
const worthByPurpose: Worth = (card) => WORTH[cardFacts(kindOf(card))?.purpose ?? 'gear']

/** Where a rule forbids ending the turn, a mark on the seat names the card that is due. */
export function duty({ actions, question }: Prompt, marks: Record<string, string> = {}): Action | undefined {
  if (question?.shape !== 'turn' || actions.some(({ verb, blocked }) => verb === 'end' && !blocked)) return undefined
  return actions.find(({ card = '', blocked, as }) => !blocked && !as && Object.values(marks).includes(card))
}

/** The move made for a player whose time is up. */
export function sensibleMove(view: GameView): Move {
  const { me, prompt } = askedIn(view)
  const action =
    duty(prompt, view.players[me.seat]?.marks) ?? plainAction(prompt.actions, prompt.question, worthByPurpose)
  return cheapestMove(action, worthByPurpose)
}
