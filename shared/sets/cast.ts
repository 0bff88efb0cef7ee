import type { House, SetId } from '../engine/public'
import { CHARACTERS, type KnownCharacter } from './facts'

interface Rules {
  sets: readonly SetId[]
  house?: Pick<House, 'banned' | 'charactersFrom'>
}

/** The sets from which a table can meet a card or a character. */
export const setsSeen = ({ sets, house }: Rules): SetId[] => [...sets, ...(house?.charactersFrom ?? [])]

/** The characters that a table's sets bring, banned or not. */
export const castOf = ({ sets, house }: Rules): KnownCharacter[] =>
  (Object.keys(CHARACTERS) as KnownCharacter[]).filter((id) => {
    const { set, needsSet } = CHARACTERS[id]
    return sets.includes(set) || (!needsSet && house?.charactersFrom?.includes(set))
  })

export const allowedCast = (rules: Rules): KnownCharacter[] =>
  castOf(rules).filter((id) => !rules.house?.banned?.includes(id))
