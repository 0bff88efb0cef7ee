import { moveFor, type Action, type Move, type Prompt, type Question } from '../../engine/public'
import { loreOf } from '../lore'
import { OWN_DEATH, ownWound, woundValue } from './combat'
import { bestOf, type Option } from './option'
import type { Outlook } from './outlook'
import type { HandWorth } from './worth'

// Answers to an attack, and the rescue of the dying.

/** An answer is what such a card is kept for, so it need not earn its whole worth. */
const ANSWER_THRIFT = 0.7

/** A check costs nothing, and is tried before any card. */
export const isFreeTry = ({ card, verb, pay }: Action | Move): boolean =>
  card ? verb === 'use' && loreOf(card).does === 'barrel' : verb === 'ability' && !pay

/** Whether an answer brings a new card, which may be the next answer. */
function replacesItself({ traits, me }: Outlook, { card = '', verb }: Action): boolean {
  const { draws, isBang, isMissed } = loreOf(card)
  const isLast = verb === 'play' && me.hand.length === 1
  return Boolean(draws || (traits.drawsWhenAnswering && (isBang || isMissed)) || (isLast && traits.refillsHand))
}

function costOf(outlook: Outlook, hand: HandWorth, action: Action): number {
  const { card = '', verb } = action
  // A card in play goes first: everyone can see it, and take it.
  return hand.of(card) * (verb === 'use' ? 0.8 : 1) - (replacesItself(outlook, action) ? 1.5 : 0)
}

/** What it is worth to stop the attack. Winning a Duel also wounds the other player, who may be a friend. */
function stakeIn(outlook: Outlook, { kind, by }: Question): number {
  const { self, me, view } = outlook
  const own = self.life === 1 ? OWN_DEATH : ownWound(outlook)
  if (kind !== 'duel' || by === undefined) return own
  const wound = woundValue(outlook, by)
  // Only a Sheriff's own challenge is worth dying for: he would fall by his own card.
  const yields = view.turn === by && outlook.player(by).role === 'sheriff' && me.role === 'deputy'
  return self.life === 1 && !yields ? own : own + wound / 2
}

export function answerAttack(outlook: Outlook, hand: HandWorth, { actions }: Prompt, question: Question): Option {
  const legal = actions.filter(({ blocked }) => !blocked)
  const free = legal.find(isFreeTry)
  if (free) return { move: moveFor(free), value: 0, why: 'free-try' }

  const answers = legal.filter(({ card }) => card)
  const cheapest = bestOf(answers.map((action) => ({ action, value: -costOf(outlook, hand, action) })))
  const { needed = 1 } = question
  const canStop = answers.length >= needed || answers.some((action) => replacesItself(outlook, action))
  if (!cheapest || !canStop) return { move: { verb: 'pass' }, value: 0, why: 'no-answer' }

  const value = stakeIn(outlook, question) + needed * cheapest.value * ANSWER_THRIFT
  if (value <= 0) return { move: { verb: 'pass' }, value: 0, why: 'take-the-hit' }
  return { move: moveFor(cheapest.action), value, why: outlook.self.life === 1 ? 'stay-alive' : 'avoid-hit' }
}

/** Cards that heal come before an ability, which might otherwise be paid for with one of them. */
export function rescue(hand: HandWorth, { actions }: Prompt): Option {
  const legal = actions.filter(({ blocked, verb }) => !blocked && verb !== 'pass')
  const action = legal.find(({ pay }) => !pay) ?? legal[0]
  if (!action) return { move: { verb: 'pass' }, value: 0, why: 'no-answer' }
  return { move: moveFor(action, undefined, undefined, hand.payment(action)), value: OWN_DEATH, why: 'stay-alive' }
}
