import { box, silhouette } from '../../../../renderer/art/kit'

/** A revolver with a second, fat barrel under the first. */
export const twoBarrels = silhouette([
  box(66, 36, 60, 9) + box(118, 31, 5, 5),
  box(70, 48, 42, 13),
  'M30 34h42v32H30Z' + box(42, 41, 23, 4) + box(42, 49, 23, 4) + box(42, 57, 23, 4),
  'M32 38 20 24l-7 3 9 16Q8 62 4 100q12 8 26 2q0-24 12-36Z',
  'M38 64h28q2 20-14 20t-14-20ZM43 68q1 12 9 12t9-12h-7l1 8-6-8Z',
])
