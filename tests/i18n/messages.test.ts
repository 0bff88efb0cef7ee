import { describe, expect, test } from 'vitest'
import { createI18n } from 'vue-i18n'
import en from '../../renderer/i18n/en'
import it from '../../renderer/i18n/it'
import zhHans from '../../renderer/i18n/zh-Hans'
import zhHant from '../../renderer/i18n/zh-Hant'
import { LANGUAGES } from '../../shared/protocol/languages'

const messages = { en, it, 'zh-Hans': zhHans, 'zh-Hant': zhHant }

const flattened = (tree, path = '') =>
  Object.entries(tree).flatMap(([key, value]) =>
    typeof value === 'string' ? [[path + key, value]] : flattened(value, `${path}${key}.`),
  )

const placeholdersOf = (text) => [...new Set([...text.matchAll(/\{(\w+)\}/g)].map(([, name]) => name))].sort()
const placeholdersByKey = (tree) =>
  Object.fromEntries(flattened(tree).map(([key, text]) => [key, placeholdersOf(text)]))

describe.each(Object.keys(LANGUAGES))('In %s', (language) => {
  const texts = flattened(messages[language])
  const { t } = createI18n({ legacy: false, locale: language, messages }).global
  const filled = (key, text, value, count) =>
    t(key, { ...Object.fromEntries(placeholdersOf(text).map((name) => [name, value])), count })
  const keysWhere = (isWrong) => texts.filter(([key, text]) => isWrong(text, key)).map(([key]) => key)

  test('the keys and their placeholders are exactly those of English', () => {
    expect(placeholdersByKey(messages[language])).toEqual(placeholdersByKey(en))
  })

  test('every message compiles to some text, with no syntax left in it', () => {
    const isBroken = (text, key) =>
      [0, 1, 2]
        .map((count) => filled(key, text, 'x', count))
        .some((shown) => shown === '' || shown === key || /[{}|]/.test(shown))
    expect(keysWhere(isBroken)).toEqual([])
  })

  test('a message with plural forms has a count to choose between them', () => {
    const english = Object.fromEntries(flattened(en))
    expect(
      keysWhere((text, key) => text.includes('|') && !english[key].includes('|') && !text.includes('{count}')),
    ).toEqual([])
  })

  test.each(['{name} {0} {', '@:ui.close @.upper:ui.close', 'a | b', '<b>&amp;</b> $& %{x}'])(
    'the user text %s passes through unchanged',
    (typed) => {
      const isChanged = (text, key) =>
        filled(key, text, typed, 2) !== filled(key, text, '\0', 2).split('\0').join(typed)
      expect(keysWhere(isChanged)).toEqual([])
    },
  )

  test('no message draws a suit or an emoji with a character', () => {
    expect(keysWhere((text) => /[♠♥♦♣]|\p{Emoji_Presentation}/u.test(text))).toEqual([])
  })
})

test('Neither Chinese script has the commonest characters of the other', () => {
  const keysWith = (tree, characters) =>
    flattened(tree)
      .filter(([, text]) => characters.test(text))
      .map(([key]) => key)
  expect(keysWith(zhHant, /[这个们张开枪弃选时对为没点长会来]/)).toEqual([])
  expect(keysWith(zhHans, /[這個們張開槍棄選時對為沒點長會來]/)).toEqual([])
})
