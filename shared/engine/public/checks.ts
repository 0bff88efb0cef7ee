import type { Question } from './prompt'
import { faceOf, type CardId, type CheckPattern } from './terms'

/** There is no card when both piles are empty, and that matches nothing. */
export function matchesPattern(card: CardId | undefined, { suit, ranks }: CheckPattern): boolean {
  if (card === undefined) return false
  const face = faceOf(card)
  return face.suit === suit && (!ranks || ranks.includes(face.rank))
}

/** Whether a check that turns up this card comes out as its player hopes. */
export function isLucky(
  card: CardId | undefined,
  { pattern, feared = false }: Pick<Question, 'pattern' | 'feared'>,
): boolean {
  return pattern !== undefined && matchesPattern(card, pattern) !== feared
}
