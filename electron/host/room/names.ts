import { CAST } from '@shared/company'
import { likeness } from '@shared/evening'
import { LIMITS, type RefusalCode } from '@shared/protocol'

/** Controls, halves of surrogate pairs, and the overrides that would turn the text after a name around. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu
/** The longest emoji has 15 code units. A longer character is a letter under a pile of accents. */
const UNITS_PER_CHARACTER = 16

const segmenter = new Intl.Segmenter()
const charactersOf = (text: string) => Array.from(segmenter.segment(text), ({ segment }) => segment)

export const tidyName = (typed: string): string =>
  typed.replace(/\s/g, ' ').replace(UNPRINTABLE, '').replace(/ +/g, ' ').trim().normalize('NFC')

export function nameRefusal(name: string, taken: readonly string[]): RefusalCode | undefined {
  if (likeness(name) === '') return 'name-empty'
  const characters = charactersOf(name)
  if (characters.length > LIMITS.nameLength) return 'name-too-long'
  if (characters.some(({ length }) => length > UNITS_PER_CHARACTER)) return 'name-too-long'
  return taken.map(likeness).includes(likeness(name)) ? 'name-taken' : undefined
}

export function freeBotName(taken: readonly string[]): string {
  for (let round = 1; ; round++) {
    const names = CAST.map(({ name }) => (round === 1 ? name : `${name} ${round}`))
    const free = names.find((name) => !nameRefusal(name, taken))
    if (free) return free
  }
}

export const tableName = (typed: string): string =>
  charactersOf(tidyName(typed)).slice(0, LIMITS.tableNameLength).join('') || 'Sundown'
