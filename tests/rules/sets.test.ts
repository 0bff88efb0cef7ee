import { faceOf, SUITS } from '@shared/engine'
import { RULE_BOOK } from '@shared/sets'
import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'

const perSuit = (cards) => SUITS.map((suit) => cards.filter((card) => faceOf(card).suit === suit).length)

test('The base deck has 20 cards of each suit, and Dodge City adds 10', () => {
  expect(perSuit(RULE_BOOK.deckOf(['base']))).toEqual([20, 20, 20, 20])
  expect(perSuit(RULE_BOOK.deckOf(['base', 'dodge-city']))).toEqual([30, 30, 30, 30])
  expect(new Set(RULE_BOOK.deckOf(['base', 'dodge-city'])).size).toBe(120)
})

test('The base set has 16 characters, and Dodge City 15', () => {
  expect(RULE_BOOK.sets.map(({ characters }) => characters.length)).toEqual([16, 15])
})

const sourcesIn = (folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(ts|vue)$/.test(file))
    .map((file) => `${folder}/${file}`.replaceAll('\\', '/'))
    .filter((file) => !file.includes('/art/'))

/** The files in which one of a set's ids stands as a string. */
function filesNaming({ cards, characters }, files, alsoPlainWords) {
  const ids = [...cards, ...characters].map(({ id }) => id).filter((id) => !alsoPlainWords.includes(id))
  const named = new RegExp(`['"\`](${ids.join('|')})['"\`/]`)
  return files.filter((file) => named.test(readFileSync(file, 'utf8')))
}

const [base] = RULE_BOOK.sets

test('The engine names no card and no character', () => {
  expect(filesNaming(base, sourcesIn('shared/engine'), ['duel', 'jail'])).toEqual([])
  expect(filesNaming(base, sourcesIn('shared/sets/base'), [])).not.toEqual([])
})
