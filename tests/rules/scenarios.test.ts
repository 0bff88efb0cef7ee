import { RuleBook } from '@shared/engine'
import { RULE_BOOK } from '@shared/sets'
import { readdirSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { MODE_FOLDERS, SET_FOLDERS } from '../../scripts/generate/set-folders'
import { failureOf, readScenarios } from '../../scripts/scenario'

const folders = [...SET_FOLDERS, ...MODE_FOLDERS]
const files = folders.flatMap((set) => readdirSync(`${set}/scenarios`).map((name) => `${set}/scenarios/${name}`))
const scenarios = new Map(files.map((file) => [file, readScenarios(file)]))

describe.each(files)('%s', (file) => {
  test.each(scenarios.get(file))('$name', ({ written }) => expect(failureOf(written)).toBeUndefined())
})

const HOOKS = [
  'queries',
  'filters',
  'triggers',
  'watches',
  'standIns',
  'use',
  'offers',
  'dodgeCheck',
  'arrives',
  'byVote',
]

/** The same card or character, doing nothing. A card that does nothing but be played, as Missed!, cannot be played. */
function withoutRule(ability) {
  const blank = { ...ability, ...Object.fromEntries(HOOKS.map((hook) => [hook, undefined])) }
  if (!ability.fromHand) return blank
  // Goods can still be bought, to no effect.
  if (blank.ways) blank.ways = blank.ways.map(([mode, play]) => [mode, { ...play, effect: undefined }])
  const plays = [ability.fromHand, ability.fromPlay].flatMap(Object.values)
  const hasRule = HOOKS.some((hook) => ability[hook]) || plays.some((play) => play?.effect)
  const emptied = (ways) =>
    Object.fromEntries(
      Object.entries(ways).map(([moment, play]) => [
        moment,
        hasRule && play ? { ...play, effect: undefined } : undefined,
      ]),
    )
  return { ...blank, fromHand: emptied(ability.fromHand), fromPlay: emptied(ability.fromPlay) }
}

function bookWithout(id) {
  const swap = (abilities) => abilities.map((ability) => (ability.id === id ? withoutRule(ability) : ability))
  return new RuleBook(
    RULE_BOOK.sets.map((set) => ({ ...set, cards: swap(set.cards), characters: swap(set.characters) })),
    RULE_BOOK.modes,
  )
}

const all = [...scenarios.values()].flat().map(({ written }) => ({ written, words: JSON.stringify(written) }))

function isTested(id, among = all) {
  const rules = bookWithout(id)
  return among.some(({ written, words }) => words.includes(id) && failureOf(written, rules) !== undefined)
}

test.each(RULE_BOOK.sets)(
  'Some scenario fails when any card or character of $id loses its rule',
  ({ cards, characters }) => {
    expect([...cards, ...characters].map(({ id }) => id).filter((id) => !isTested(id))).toEqual([])
  },
)

test('A scenario that only mentions a card does not count as its test', () => {
  const seats = [{ role: 'deputy', hand: ['saloon'], inPlay: ['scope'] }, { role: 'outlaw' }, { role: 'renegade' }]
  const written = { name: 'Nothing comes of them', seats, steps: ['0 play saloon', { expect: { hand: { 0: 0 } } }] }
  const among = [{ written, words: JSON.stringify(written) }]
  expect([failureOf(written), isTested('saloon', among), isTested('scope', among)]).toEqual([undefined, false, false])
})

test('Vera Custer borrows every ability of the first two sets in a scenario', () => {
  const hers = all.filter(({ written }) => written.seats.some(({ character }) => character === 'vera-custer'))
  const characters = RULE_BOOK.charactersOf({ sets: ['dodge-city'] })
  expect(characters.filter((id) => !isTested(id, hers))).toEqual([])
})
