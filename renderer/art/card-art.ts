import { kindOf, type CardId } from '@shared/engine/public'
import { cardFacts } from '@shared/sets/facts'
import { plain, type CardArt } from './figures'
import { circle } from './drawing'
import { silhouette } from './icons'
import { artOf } from './set-art'

const BLANK = plain(silhouette([]))
const QUESTION_MARK = plain(
  silhouette([
    'M34 44Q34 10 66 10t30 30q0 14-14 23q-8 5-8 17H55q-1-18 11-27q9-6 9-13q0-11-10-11T53 44Z',
    circle(64, 103, 13),
  ]),
)

/** A card from a newer version gets a question mark. */
export function cardArt(kind: string): CardArt {
  const facts = cardFacts(kind)
  return facts ? (artOf(facts.set).cards?.[kind] ?? BLANK) : QUESTION_MARK
}

export const showOnPortrait = (cards: CardId[], mark: CardArt['onPortrait']): boolean =>
  cards.some((card) => cardArt(kindOf(card)).onPortrait === mark)
