import { kindOf, type CardId } from '@shared/engine'
import { RULE_BOOK } from '@shared/sets'

const ALL_CARDS = RULE_BOOK.cardsOf(RULE_BOOK.sets.map(({ id }) => id))

/** A card is written as `kind/FACE` or as a bare kind, and either can fit several copies. */
export const fits = (word: string, card: CardId): boolean =>
  kindOf(card) === word || card === word || card.startsWith(`${word}/`)

export function cardWord(word: string | undefined): string {
  if (word === undefined) throw new Error('a card is missing')
  if (!ALL_CARDS.some((card) => fits(word, card))) throw new Error(`unknown card ${word}`)
  return word
}

/** A different card for each word, if there are enough. Words with a face choose first. */
export function assign(words: readonly string[], cards: readonly CardId[]): (CardId | undefined)[] {
  const left = new Set(cards)
  const chosen: (CardId | undefined)[] = words.map(() => undefined)
  for (const withFace of [true, false]) {
    words.forEach((word, index) => {
      if (word.includes('/') !== withFace) return
      const card = [...left].find((each) => fits(word, each))
      if (card) left.delete(card)
      chosen[index] = card
    })
  }
  return chosen
}

export const areExactly = (words: readonly string[], cards: readonly CardId[]): boolean =>
  words.length === cards.length && assign(words, cards).every(Boolean)
