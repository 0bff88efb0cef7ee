import type { Ability } from '../content/types'

export type Hook = (...values: never[]) => unknown

/** One hook of every ability that has it, by the ability's number. Look-ups by name would be the engine's main cost. */
export type Column = readonly (Hook | undefined)[]

export interface WindowColumns {
  /** How many abilities can act in the window. */
  count: number
  triggers: Column | undefined
  watches: Column | undefined
}

/** The hooks of the abilities that can occur in one game. A hook that none of them has is absent. */
export interface HookIndex {
  queries: Map<string, Column>
  filters: Map<string, Column>
  windows: Map<string, WindowColumns>
}

/** `numbered` is the rule book's list, and `present` are those of them that count. */
export function indexHooks(numbered: Ability[], present: Ability[]): HookIndex {
  function columnsOf(sort: 'queries' | 'filters' | 'triggers' | 'watches'): Map<string, Column> {
    const hooksOf = (ability: Ability) => (ability[sort] ?? {}) as Record<string, Hook | undefined>
    const names = new Set(present.flatMap((ability) => Object.keys(hooksOf(ability))))
    return new Map([...names].map((name) => [name, numbered.map((ability) => hooksOf(ability)[name])]))
  }
  const [triggers, watches] = [columnsOf('triggers'), columnsOf('watches')]
  const windows = [...triggers.keys(), ...watches.keys()].map((name): [string, WindowColumns] => {
    const count = present.filter((ability) => name in { ...ability.triggers, ...ability.watches }).length
    return [name, { count, triggers: triggers.get(name), watches: watches.get(name) }]
  })
  return { queries: columnsOf('queries'), filters: columnsOf('filters'), windows: new Map(windows) }
}
