import { settingsSchema, type Settings } from '@shared/protocol'
import { FIRST_SET, SETS } from '@shared/sets/facts'
import * as v from 'valibot'

/** Undefined when a change is not valid. The base set is always in, and sets keep the rule book's order. */
export function changedSettings(settings: Settings, changes: Partial<Settings>): Settings | undefined {
  const { success, output } = v.safeParse(settingsSchema, { ...settings, ...changes })
  const known = Object.keys(SETS)
  if (!success || output.sets.some((set) => !known.includes(set))) return undefined
  return { ...output, sets: known.filter((set) => set === FIRST_SET || output.sets.includes(set)) }
}
