import type { MessageKey, MessageValues } from '../../../renderer/i18n'
import { translate } from '../../../renderer/i18n/format'
import { allTexts, compileCatalogue } from '../../../scripts/generate/catalogues'
import { LANGUAGES, type Language } from '../../../shared/protocol/languages'

export type Translate = (key: MessageKey, values?: MessageValues) => string

const english = allTexts('en')
const catalogues = Object.fromEntries(
  Object.keys(LANGUAGES).map((language) => [language, compileCatalogue(language, allTexts(language), english)]),
)

/** The screens' own texts, so that a test finds a control by its name in any language. */
export const translator =
  (language: Language = 'en'): Translate =>
  (key, values) =>
    translate(catalogues[language], language, key, values) ?? key

const namespaces = new Set(Object.keys(english).map((key) => key.split('.')[0]))

/** Matches what a screen shows in place of a text that it lacks: the key. */
export const BARE_KEY = `\\b(${[...namespaces].join('|')})\\.[a-z][\\w.-]+`
