import { CATALOGUES, type MessageKey } from '@generated/text'
import { bestLanguage, LANGUAGES, type Language } from '@shared/protocol/languages'
import { computed, shallowRef } from 'vue'
import { remembered } from '../storage'
import { translate, type Catalogue, type MessageValues } from './format'

export type { MessageKey, MessageValues }

const spoken = shallowRef<{ language: Language; catalogue: Catalogue }>({
  language: 'en',
  catalogue: { own: {}, english: {} },
})

export const language = computed(() => spoken.value.language)

/** Translates, with keys that the compiler checks. */
export const t = (key: MessageKey, values?: MessageValues): string =>
  translate(spoken.value.catalogue, spoken.value.language, key, values) ?? key

/** Switches every text at once, when the language has arrived. */
export async function speak(next: Language): Promise<void> {
  spoken.value = { language: next, catalogue: (await CATALOGUES[next]()).default }
}

const chosen = remembered('language', '')

async function load(next: Language): Promise<void> {
  await speak(next)
  document.documentElement.lang = language.value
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
