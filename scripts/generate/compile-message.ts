import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser'
import type { Message, Slot } from '../../renderer/i18n/format'

function compilePart(element: MessageFormatElement, counted: string): string | Slot {
  if (element.type === TYPE.literal) return element.value
  if (element.type === TYPE.argument) return [element.value]
  if (element.type === TYPE.pound) return [counted]
  if (element.type !== TYPE.plural || element.pluralType !== 'cardinal' || element.offset)
    throw new Error('only {name} and {count, plural, …} are supported')
  const forms = Object.entries(element.options).map(([form, { value }]) => [form, compileParts(value, element.value)])
  return [element.value, Object.fromEntries(forms)]
}

function compileParts(elements: MessageFormatElement[], counted = ''): Message {
  const parts = elements.map((element) => compilePart(element, counted))
  return parts.every((part) => typeof part === 'string') ? parts.join('') : parts
}

/** From ICU MessageFormat, which translators' tools know. */
export const compileMessage = (text: string): Message => compileParts(parse(text, { ignoreTag: true }))
