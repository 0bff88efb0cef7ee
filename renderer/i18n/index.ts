import { CATALOGUES, PARTS, type MessageKey } from '@generated/text'
import { bestLanguage, LANGUAGES, type Language } from '@shared/protocol/languages'
import { computed, shallowRef } from 'vue'
import { remembered } from '../storage'
import { translate, type Catalogue, type MessageValues } from './format'

export type { MessageKey, MessageValues }

type Parts = Record<string, (() => Promise<{ default: Catalogue }>) | undefined>

const spoken = shallowRef<{ language: Language; parts: string[]; catalogue: Catalogue }>({
  language: 'en',
  parts: [],
  catalogue: { own: {}, english: {} },
})

const has = ({ parts }: { parts: string[] }, needed: string[]) => needed.every((part) => parts.includes(part))

let wanted = { language: spoken.value.language, parts: PARTS }

export const language = computed(() => spoken.value.language)

/** For a key that a set may or may not have. */
export const optionalText = (key: string, values?: MessageValues): string | undefined =>
  translate(spoken.value.catalogue, spoken.value.language, key, values)

/** Screens load what they will say beforehand. This fetches what they did not foresee, and is blank meanwhile. */
function missingText(key: string): string {
  if (!has(wanted, PARTS)) void want({ parts: PARTS })
  return has(spoken.value, PARTS) ? key : ''
}

/** Translates, with keys that the compiler checks. */
export const t = (key: MessageKey, values?: MessageValues): string => optionalText(key, values) ?? missingText(key)

/** Switches every text at once, when all has arrived. Of two calls, the later wins. */
function want(change: Partial<typeof wanted>): Promise<void> {
  wanted = { ...wanted, ...change }
  return fetchWanted(wanted)
}

async function fetchWanted(asked: typeof wanted): Promise<void> {
  const loaders: Parts = (await CATALOGUES[asked.language]()).default
  const parts = await Promise.all(asked.parts.map((part) => loaders[part]?.()))
  if (asked.language !== wanted.language) return fetchWanted(wanted)
  // A later call for more parts may have finished first.
  if (asked.language === spoken.value.language && has(spoken.value, asked.parts)) return
  const joined = (side: keyof Catalogue) => Object.assign({}, ...parts.map((part) => part?.default[side]))
  spoken.value = { ...asked, catalogue: { own: joined('own'), english: joined('english') } }
}

export const speak = (next: Language): Promise<void> => want({ language: next })

/** From now on, a set's text comes only by `loadSetText`. */
export const leaveOutSetText = (): void => void (wanted.parts = ['app'])

/** Takes a set, or another of the `PARTS`. */
export const loadSetText = (set: string): Promise<void> => want({ parts: [...new Set([...wanted.parts, set])] })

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
