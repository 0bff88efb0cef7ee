import { kindOf, type CardId } from '@shared/engine/public'
import { cardFacts } from '@shared/sets/facts'
import { plain, type CardArt, type EventInks } from './figures'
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

const EVENT_INKS: EventInks = { frame: 'var(--event)', ground: 'var(--art-event)' }

/** The colours of a card's frame, and of what lies behind its figure. */
export function inksOf(kind: string): EventInks {
  const facts = cardFacts(kind)
  if (!facts) return { frame: 'var(--brown)', ground: 'var(--lead)' }
  if (facts.colour === 'event') return cardArt(kind).inks ?? EVENT_INKS
  return { frame: `var(--${facts.colour})`, ground: `var(--art-${facts.purpose})` }
}

export const showOnPortrait = (cards: CardId[], mark: CardArt['onPortrait']): boolean =>
  cards.some((card) => cardArt(kindOf(card)).onPortrait === mark)
