import type { House, SetId } from '../engine/public'
import { CHARACTERS, modeAt, type KnownCharacter } from './facts'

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

/** A table's rules, less the sets and variants that a game of this size is not played with. */
export function rulesAt<Table extends Rules & { variants?: readonly string[] }>(players: number, table: Table): Table {
  const only = modeAt(players)?.onlyWith
  if (!only) return table
  const within = (sets: readonly SetId[] = []) => sets.filter((id) => only.includes(id))
  const lent = within(table.house?.charactersFrom)
  const house = { ...table.house, charactersFrom: lent.length > 0 ? lent : undefined }
  return { ...table, sets: within(table.sets), variants: [], house }
}
