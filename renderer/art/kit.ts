// All that a set's art may import from the app.
import type { Drawing } from './drawing'
import type { CardArt } from './figures'
import type { PortraitSpec } from './portrait/portrait'

export * from './drawing'
export * from './figures'
export { icon, silhouette } from './icons'
export type { PortraitSpec }

/** The default export of a set's `art/index.ts`. Everything is listed by its id. */
export interface SetArt {
  cards?: Record<string, CardArt>
  portraits?: Record<string, PortraitSpec>
  /** On a 100 × 100 grid, in colour. */
  counters?: Record<string, Drawing>
  /** The card or counter that the how-to-play shows beside each point of the set's primer. */
  primer?: string[]
  /** Only the first set's are used. */
  samples?: object
}
