import type { Ability } from '../content/types'

/** One hook of every ability that has it, by the ability's number. Look-ups by name would be the engine's main cost. */
export type Column = readonly (((...values: never[]) => unknown) | undefined)[]

type Columns = Partial<Record<string, Column>>

function columnsOf(abilities: Ability[], sort: 'queries' | 'filters' | 'triggers' | 'watches'): Columns {
  const hooksOf = (ability: Ability) => (ability[sort] ?? {}) as Record<string, Column[number]>
  const names = new Set(abilities.flatMap((ability) => Object.keys(hooksOf(ability))))
  return Object.fromEntries([...names].map((name) => [name, abilities.map((ability) => hooksOf(ability)[name])]))
}

export const indexHooks = (abilities: Ability[]) => ({
  queries: columnsOf(abilities, 'queries'),
  filters: columnsOf(abilities, 'filters'),
  triggers: columnsOf(abilities, 'triggers'),
  watches: columnsOf(abilities, 'watches'),
})
