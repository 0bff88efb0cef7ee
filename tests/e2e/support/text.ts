import { createI18n } from 'vue-i18n'
import type { MessageKey, MessageValues } from '../../../renderer/i18n'
import en from '../../../renderer/i18n/en'
import it from '../../../renderer/i18n/it'
import zhHans from '../../../renderer/i18n/zh-Hans'
import zhHant from '../../../renderer/i18n/zh-Hant'
import type { Language } from '../../../shared/protocol'

export type Translate = (key: MessageKey, values?: MessageValues) => string

const messages = { en, it, 'zh-Hans': zhHans, 'zh-Hant': zhHant }

/** The screens' own texts, so that a test finds a control by its name in any language. */
export function translator(language: Language = 'en'): Translate {
  const { global } = createI18n({ legacy: false, locale: language, messages })
  return (key, values = {}) => global.t(key, values)
}

/** Matches what vue-i18n shows in place of a text that it lacks: the key. */
export const BARE_KEY = `\\b(${Object.keys(en).join('|')})\\.[a-z][\\w.-]+`
