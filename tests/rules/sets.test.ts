import { faceOf, SUITS } from '@shared/engine'
import { RULE_BOOK } from '@shared/sets'
import { expect, test } from 'vitest'

const perSuit = (cards) => SUITS.map((suit) => cards.filter((card) => faceOf(card).suit === suit).length)

test('The base deck has 20 cards of each suit, and Dodge City adds 10', () => {
  expect(perSuit(RULE_BOOK.deckOf(['base']))).toEqual([20, 20, 20, 20])
  expect(perSuit(RULE_BOOK.deckOf(['base', 'dodge-city']))).toEqual([30, 30, 30, 30])
  expect(new Set(RULE_BOOK.deckOf(['base', 'dodge-city'])).size).toBe(120)
})

test('The base set has 16 characters, and Dodge City 15', () => {
  expect(RULE_BOOK.setsOf(['dodge-city']).map(({ characters }) => characters.length)).toEqual([16, 15])
})
