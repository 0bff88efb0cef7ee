import { kindOf, type CheckPattern, type EventOf } from '@shared/engine/public'
import { language, t } from '../i18n'
import { sourceName, suitName } from '../ui/names'

/** A longer list of cards is told as a count. */
const MOST_CARDS_NAMED = 4

export const listOf = (items: string[]): string => new Intl.ListFormat(language.value).format(items)

/** A card's or a character's name as it stands inside a sentence. */
export const quoted = (source: string): string => t('log.named', { card: sourceName(source) })

export const someCards = (count: number): string => t('log.someCards', { count })

export const cardsText = ({ cards, count }: Pick<EventOf<'cards'>, 'cards' | 'count'>): string =>
  cards?.length && count <= MOST_CARDS_NAMED ? listOf(cards.map((card) => quoted(kindOf(card)))) : someCards(count)

export function patternText({ suit, or, ranks }: CheckPattern): string {
  const range = ranks && `${ranks[0]}–${ranks[ranks.length - 1]}`
  const texts = (or ? [suit, or] : [suit]).map((each) =>
    range ? t('log.range', { ranks: range, suit: suitName(each) }) : t(`log.anyOf.${each}`),
  )
  return new Intl.ListFormat(language.value, { type: 'disjunction' }).format(texts)
}
