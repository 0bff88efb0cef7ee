import FIRST_ART from '@generated/first-art'
import { laterArt, loadSets } from '../load-sets'
import { dot, type Drawing } from './drawing'
import type { SetArt } from './kit'
import { FIRST_SET } from '@shared/sets/facts'

/** The cards and faces that decorate the app's own screens. */
export const SAMPLES = FIRST_ART.samples

/** Empty until the set has arrived. Screens load what they will show beforehand; this fetches what they did not foresee. */
export function artOf(set: string): SetArt {
  // It is in every game, so its art comes with whatever draws it.
  if (set === FIRST_SET) return FIRST_ART
  const art = laterArt.get(set)
  if (!art) void loadSets([set])
  return art ?? {}
}

/** A counter is only seen at a table that has loaded its set. One from a newer version is a plain coin. */
export const counterArt = (counter: string): Drawing =>
  [FIRST_ART as SetArt, ...laterArt.values()].map((art) => art.counters?.[counter]).find(Boolean) ??
  dot(50, 50, 40, 'gold', 8)
