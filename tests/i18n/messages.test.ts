import { describe, expect, test } from 'vitest'
import { translate } from '../../renderer/i18n/format'
import { allTexts, compileCatalogue } from '../../scripts/generate/catalogues'
import { LANGUAGES } from '../../shared/protocol/languages'
import { faultsOf } from './faults'

const english = allTexts('en')
const keysWhere = (language, isWrong) =>
  Object.entries(allTexts(language)).flatMap(([key, text]) => (isWrong(text, key) ? [key] : []))

describe.each(Object.keys(LANGUAGES))('In %s', (language) => {
  test('no key is missing or left over, and every placeholder and plural form is right', () => {
    expect(faultsOf(language, allTexts(language), english)).toEqual([])
  })

  test('no message draws a suit or an emoji with a character, or parts its plural forms with a bar', () => {
    expect(keysWhere(language, (text) => /[♠♥♦♣|]|\p{Emoji_Presentation}/u.test(text))).toEqual([])
  })
})

test('Neither Chinese script has the commonest characters of the other', () => {
  expect(keysWhere('zh-Hant', (text) => /[这个们张开枪弃选时对为没点长会来]/.test(text))).toEqual([])
  expect(keysWhere('zh-Hans', (text) => /[這個們張開槍棄選時對為沒點長會來]/.test(text))).toEqual([])
})

describe('A new language', () => {
  const en = {
    cards: '{count, plural, one {a card} other {# cards}}',
    lives: '{count, plural, one {# life} other {# lives}}',
    hello: 'Hello, {name}',
  }
  const ru = { cards: '{count, plural, =0 {нет карт} one {# карта} few {# карты} many {# карт} other {# карты}}' }
  const t = (key, values) => translate(compileCatalogue('ru', ru, en), 'ru', key, values)

  test('has its own plural rules', () => {
    expect([0, 1, 3, 5, 21].map((count) => t('cards', { count }))).toEqual([
      'нет карт',
      '1 карта',
      '3 карты',
      '5 карт',
      '21 карта',
    ])
  })

  test('falls back to English, with English plural rules', () => {
    expect([1, 21].map((count) => t('lives', { count }))).toEqual(['1 life', '21 lives'])
  })

  test.each(['{name} {0} {', "# '{", '<b>&amp;</b> $& %{x}'])('leaves the user text %s unchanged', (name) => {
    expect(t('hello', { name })).toBe(`Hello, ${name}`)
  })

  test('is told each of its faults', () => {
    const cs = { cards: '{count, plural, one {karta} two {karty} other {karet}}', hello: 'Ahoj, {jmeno}', bye: 'Ahoj' }
    expect(faultsOf('cs', cs, en)).toEqual([
      'bye: English has no such key',
      'cards: lacks the plural form "few"',
      'cards: cs has no plural form "two"',
      'lives: missing',
      'hello: lacks {name}',
      'hello: English has no {jmeno}',
    ])
  })

  test('is told which message cannot be read', () => {
    expect(() => compileCatalogue('cs', { hello: 'Ahoj, {name' }, en)).toThrow(/^In cs, hello cannot be read/)
  })
})
