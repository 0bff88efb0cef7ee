import type { Manifest } from '../engine/kit'

/** None, unless a test builds the app with SUNDOWN_EXTRA_SETS: that build replaces this file. */
export const EXTRA_SETS: Manifest[] = []
