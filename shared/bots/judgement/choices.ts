import { isLucky, legalMoves, type Move, type Prompt, type Question, type Seat } from '../../engine/public'
import { characterLore } from '../lore'
import type { Tuning } from '../weights'
import type { Option } from './option'
import type { Outlook } from './outlook'
import { takeValue, whyTake } from './takes'
import { worthOf, type HandWorth } from './worth'

// The questions that are a plain choice: a card, a character, or where to draw from.

/** More than any whim could outweigh. */
const OBVIOUS = 100

/** What an ability would add to this turn, given the hand. */
function borrowValue(outlook: Outlook, seat: Seat): number {
  const { self, bangsInHand } = outlook
  const { perTurn, drawsPerWound, unlimitedBangs, missesNeeded } = characterLore(outlook.player(seat).character)
  if (drawsPerWound) return perTurn + self.maxLife - self.life
  if (unlimitedBangs) return perTurn + 0.7 * Math.max(0, bangsInHand - 1)
  return missesNeeded && bangsInHand > 0 ? 2 * perTurn : perTurn
}

/** Each way to draw, against the two unseen cards of an ordinary draw. */
function drawing(outlook: Outlook, move: Move): Omit<Option, 'move'> {
  const { verb, pile, target, take = 'hand' } = move
  if (target !== undefined) {
    return {
      value: takeValue(outlook, target, take, true) + (verb === 'draw' ? 1 : 0),
      why: whyTake(outlook, target, take),
    }
  }
  const { top } = outlook.view.discard
  return pile === 'discard' && top
    ? { value: 1 + worthOf(outlook, top), why: 'best-card' }
    : { value: 2, why: 'deck-is-better' }
}

function appraise(
  outlook: Outlook,
  hand: HandWorth,
  tuning: Tuning,
  question: Question,
  move: Move,
): Omit<Option, 'move'> {
  const { card = '', character = '', target = outlook.me.seat, take = 'hand' } = move
  switch (question.kind) {
    case 'character':
      return {
        value: tuning.ratings[outlook.me.role === 'sheriff' ? 'sheriff' : 'others'][character] ?? 0,
        why: 'best-character',
      }
    case 'copy':
      return { value: borrowValue(outlook, target), why: 'best-ability' }
    case 'draw':
      return drawing(outlook, move)
    case 'take':
      return { value: takeValue(outlook, target, take, false), why: whyTake(outlook, target, take) }
    case 'check':
      return isLucky(card, question) ? { value: OBVIOUS, why: 'lucky-card' } : { value: 0, why: 'no-lucky-card' }
    case 'discard':
      return { value: -hand.of(card), why: 'least-useful' }
    case 'return': {
      const kept = outlook.view.offer.cards.filter((each) => each !== card)
      return { value: -worthOf(outlook, card, [...outlook.me.hand, ...kept]), why: 'least-useful' }
    }
    default:
      return { value: worthOf(outlook, card), why: 'best-card' }
  }
}

/** An ability that works at any time is left for the play phase and for dying, when it is known to be needed. */
export function choicesOf(
  outlook: Outlook,
  hand: HandWorth,
  tuning: Tuning,
  prompt: Prompt,
  question: Question,
): Option[] {
  const actions = prompt.actions.filter(({ verb }) => verb !== 'ability')
  return legalMoves({ actions }).map((move) => ({ move, ...appraise(outlook, hand, tuning, question, move) }))
}
