export type MessageValues = Record<string, string | number>

/** A value's name and, if that value chooses a plural form, the forms by category (`few`) or by exact number (`=1`). */
export type Slot = [name: string, forms?: Record<string, Message>]

/** A message as the build compiles it, so that no screen needs a parser. */
export type Message = string | (string | Slot)[]
export type Messages = Record<string, Message>

/** One language's messages by key, and the English of those that it lacks. */
export interface Catalogue {
  own: Messages
  english: Messages
}

const plurals: Record<string, Intl.PluralRules> = {}

function format(message: Message, language: string, values: MessageValues): string {
  if (typeof message === 'string') return message
  const filled = ([name, forms]: Slot) => {
    if (!forms) return values[name] ?? ''
    const count = Number(values[name])
    const category = (plurals[language] ??= new Intl.PluralRules(language)).select(count)
    return format(forms[`=${count}`] ?? forms[category] ?? forms.other ?? '', language, values)
  }
  return message.map((part) => (typeof part === 'string' ? part : filled(part))).join('')
}

/** The text for a key, in English if the language has none, or nothing if English has none either. */
export function translate(
  { own, english }: Catalogue,
  language: string,
  key: string,
  values: MessageValues = {},
): string | undefined {
  const message = own[key] ?? english[key]
  return message === undefined ? undefined : format(message, key in own ? language : 'en', values)
}
