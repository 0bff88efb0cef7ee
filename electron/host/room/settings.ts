import { settingsSchema, type Settings } from '@shared/protocol'
import { bringsBack, FIRST_SET, SETS, VARIANT_IDS } from '@shared/sets/facts'
import * as v from 'valibot'

/** Undefined when a change is not valid. The base set is always in, and sets keep the rule book's order. */
export function changedSettings(settings: Settings, changes: Partial<Settings>): Settings | undefined {
  const { success, output } = v.safeParse(settingsSchema, { ...settings, ...changes })
  const known = Object.keys(SETS)
  if (!success || output.sets.some((set) => !known.includes(set))) return undefined
  if (output.variants.some((variant) => !VARIANT_IDS.includes(variant))) return undefined
  // Choosing a rule that brings the eliminated back closes the hands to them, and they cannot be opened beside it.
  if (changes.openHands && bringsBack(output)) return undefined
  const openHands = output.openHands && !bringsBack(output)
  const sets = known.filter((set) => set === FIRST_SET || output.sets.includes(set))
  return { ...output, openHands, sets, variants: VARIANT_IDS.filter((id) => output.variants.includes(id)) }
}
