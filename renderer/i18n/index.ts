import { bestLanguage, LANGUAGES, type Language } from '@shared/protocol/languages'
import { computed } from 'vue'
import { createI18n } from 'vue-i18n'
import { remembered } from '../storage'
import type en from './en'

type Messages = typeof en
type Paths<Tree> = {
  [Key in keyof Tree & string]: Tree[Key] extends string ? Key : `${Key}.${Paths<Tree[Key]>}`
}[keyof Tree & string]
export type MessageKey = Paths<Messages>
export type MessageValues = Record<string, string | number>

const loaders: Record<Language, () => Promise<{ default: Messages }>> = {
  en: () => import('./en'),
  'zh-Hant': () => import('./zh-Hant'),
  'zh-Hans': () => import('./zh-Hans'),
  it: () => import('./it'),
}

export const i18n = createI18n({ legacy: false, fallbackLocale: false })

/** Translates, with keys that the compiler checks. A value named `count` picks the plural form. */
export const t = (key: MessageKey, values: MessageValues = {}): string => i18n.global.t(key, values)

export const language = computed(() => i18n.global.locale.value as Language)

const chosen = remembered('language', '')

async function load(next: Language): Promise<void> {
  i18n.global.setLocaleMessage(next, (await loaders[next]()).default)
  i18n.global.locale.value = next
  document.documentElement.lang = next
}

/** The desktop app passes its own language in `?lang=`, since a table's page cannot read the launcher's storage. */
export function loadLanguage(): Promise<void> {
  const passed = new URLSearchParams(location.search).get('lang') ?? ''
  if (Object.keys(LANGUAGES).includes(passed)) chosen.value = passed
  return load(bestLanguage([chosen.value, ...navigator.languages]))
}

export function chooseLanguage(next: Language): Promise<void> {
  chosen.value = next
  return load(next)
}
