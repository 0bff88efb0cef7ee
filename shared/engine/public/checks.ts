import type { CheckPattern } from './events'
import type { Question } from './prompt'
import { faceOf, type CardId, type Suit } from './terms'

/** There is no card when both piles are empty, and that matches nothing. `countsAs` is a suit that a rule gives it. */
export function matchesPattern(card: CardId | undefined, { suit, or, ranks }: CheckPattern, countsAs?: Suit): boolean {
  if (card === undefined) return false
  const face = faceOf(card)
  const own = countsAs ?? face.suit
  return (own === suit || own === or) && (!ranks || ranks.includes(face.rank))
}

/** Whether a check that turns up this card comes out as its player hopes. `suits` are the view's. */
export function isLucky(
  card: CardId | undefined,
  { pattern, feared = false }: Pick<Question, 'pattern' | 'feared'>,
  suits?: Record<Suit, Suit>,
): boolean {
  const countsAs = card === undefined ? undefined : suits?.[faceOf(card).suit]
  return pattern !== undefined && matchesPattern(card, pattern, countsAs) !== feared
}
