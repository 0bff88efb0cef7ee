import { beforeAll, describe, expect, test, vi } from 'vitest'
import { CARD_LAYOUTS, EVENT_LAYOUTS } from '../../renderer/art/card-layout'
import { typeset } from '../../renderer/art/typeset'
import * as names from '../../renderer/ui/names'
import { OPTION_VALUES, ROLES } from '../../shared/engine/public'
import { LANGUAGES } from '../../shared/protocol/languages'
import { CARDS, CHARACTERS, SETS } from '../../shared/sets/facts'
import { speak } from './speak'

vi.mock('../../renderer/ui/text-width', () => import('../support/text-width'))

const KINDS = Object.keys(CARDS)
const CAST = Object.keys(CHARACTERS)

describe.each(Object.keys(LANGUAGES))('In %s', (language) => {
  beforeAll(() => speak(language))

  test('every card, character, role, set and option has its words', () => {
    const texts = [
      ...KINDS.flatMap((kind) => [names.cardName(kind), names.cardMeaning(kind), names.cardRules(kind)]),
      ...CAST.flatMap((id) => [names.characterName(id), names.characterMeaning(id), names.characterRules(id)]),
      ...ROLES.flatMap((role) =>
        [3, 5, 8].flatMap((players) => [names.roleGoal(role, players), names.roleRules(role, players)]),
      ),
      ...Object.keys(SETS).flatMap((set) => [names.setName(set), names.setMeaning(set)]),
      ...Object.entries(OPTION_VALUES).flatMap(([option, values]) =>
        values.flatMap((value) => [names.optionValueName(option, value), names.optionValueMeaning(option, value)]),
      ),
    ]
    const isMissing = (text) => /^[a-z]+\.\S+$/.test(text) || text === names.cardMeaning('from-the-future')
    expect(texts.filter(isMissing)).toEqual([])
  })

  test('no two cards or characters share a name', () => {
    expect(new Set([...KINDS, ...CAST].map(names.sourceName)).size).toBe(KINDS.length + CAST.length)
  })

  test('every name and meaning fits its card whole, at two thirds of the full size or more', () => {
    const isEvent = (kind) => CARDS[kind].colour === 'event'
    const layouts = [
      ...Object.values(CARD_LAYOUTS).map((layout) => [layout, KINDS.filter((kind) => !isEvent(kind))]),
      ...Object.values(EVENT_LAYOUTS).map((layout) => [layout, KINDS.filter(isEvent)]),
    ]
    for (const [{ title, meaning }, kinds] of layouts) {
      for (const [box, textOf] of [
        [title, names.cardName],
        [meaning, names.cardMeaning],
      ]) {
        for (const text of box ? kinds.map(textOf) : []) {
          const { size, lines } = typeset(text, box)
          expect(lines.join('').replace(/ /g, '')).toBe(text.replace(/ /g, ''))
          expect.soft(size / box.size, text).toBeGreaterThan(2 / 3)
        }
      }
    }
  })
})

test('A character’s original name is its English one, and is given only where the language differs', async () => {
  await speak('en')
  const english = CAST.map(names.characterName)
  expect(CAST.filter(names.originalName)).toEqual([])
  await speak('zh-Hant')
  expect(CAST.map(names.originalName)).toEqual(english)
})

test('A card or character from a newer version is named after its id', async () => {
  await speak('en')
  expect(names.cardLabel('silver-mine/7H')).toBe('Silver Mine, 7 of hearts')
  expect(names.characterName('tall-tom')).toBe('Tall Tom')
  expect(names.characterMeaning('tall-tom')).toBe('This comes from a newer version of Sundown.')
})

test('A role’s goal follows the size of the table', async () => {
  await speak('en')
  expect(names.roleGoal('outlaw', 5)).toBe('Bring down the Sheriff.')
  expect(names.roleGoal('outlaw', 3)).toBe('Eliminate the Deputy yourself.')
  expect(names.roleGoal('sheriff', 8)).toContain('both Renegades')
})
