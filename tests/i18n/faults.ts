import type { Message, Slot } from '../../renderer/i18n/format'
import type { Texts } from '../../scripts/generate/catalogues'
import { compileMessage } from '../../scripts/generate/compile-message'

const slotsOf = (message: Message): Slot[] =>
  typeof message === 'string'
    ? []
    : message.flatMap((part) =>
        typeof part === 'string' ? [] : [part, ...Object.values(part[1] ?? {}).flatMap(slotsOf)],
      )

const namesOf = (slots: Slot[]) => slots.map(([name]) => name)
const shown = (slots: Slot[]) => slots.filter(([, forms]) => !forms)
const without = (these: string[], those: string[]) => [...new Set(these)].filter((one) => !those.includes(one))

function pluralFaults(language: string, forms: string[]): string[] {
  const rules = new Intl.PluralRules(language)
  // Nothing in the game is counted in fractions or millions, which have forms of their own.
  const counts = Array.from({ length: 200 }, (_, count) => count).filter((count) => !forms.includes(`=${count}`))
  const needed = counts.map((count) => rules.select(count))
  const named = forms.filter((form) => !form.startsWith('='))
  return [
    ...without(needed, forms).map((form) => `lacks the plural form "${form}"`),
    ...without(named, rules.resolvedOptions().pluralCategories).map(
      (form) => `${language} has no plural form "${form}"`,
    ),
  ]
}

function messageFaults(language: string, text: string | undefined, english: string): string[] {
  if (text === undefined) return ['missing']
  const [own, original] = [slotsOf(compileMessage(text)), slotsOf(compileMessage(english))]
  return [
    ...without(namesOf(shown(original)), namesOf(own)).map((name) => `lacks {${name}}`),
    ...without(namesOf(own), namesOf(original)).map((name) => `English has no {${name}}`),
    ...own.flatMap(([, forms]) => (forms ? pluralFaults(language, Object.keys(forms)) : [])),
  ]
}

/** Everything that a translator has to mend, each with its key. */
export const faultsOf = (language: string, texts: Texts, english: Texts): string[] => [
  ...without(Object.keys(texts), Object.keys(english)).map((key) => `${key}: English has no such key`),
  ...Object.entries(english).flatMap(([key, original]) =>
    messageFaults(language, texts[key], original).map((fault) => `${key}: ${fault}`),
  ),
]
