import { circle, dot, flat, shape, silhouette, times, type Drawing } from '../../../../renderer/art/kit'

const SHEET =
  'M38 46h52q4 14 4 24q10-2 16-12q12 2 6 14q-8 14-22 18q-4 30-40 34q-22 2-40-4q12-4 16-12q-10 0-16-4q18-6 20-18Q18 82 12 68q-4-12 8-12q6 10 15 12Z'
const HAT = 'M10 28q14 10 30 6l4-24q4-8 12-4q8 4 16 0q8-4 12 4l4 24q16 4 30-6q0 20-28 20H38Q10 48 10 28Z'
const FACE = circle(54, 64, 5) + circle(74, 64, 5) + 'M56 75h16q0 10-8 10t-8-10Z'

export const phantom = silhouette([SHEET + FACE, HAT])

/** The same in colour, on a 128 × 128 grid. */
export const paintedPhantom = (felt: 'tan' | 'coal', cloth: 'red' | 'plum'): Drawing => [
  shape(SHEET, 'cream'),
  flat(FACE, 'ink'),
  shape('M36 88q28 10 57 0Q82 108 64 114Q46 106 36 88Z', cloth),
  times(3, (spot) => dot(53 + spot * 11, spot === 1 ? 104 : 98, 1.8, 'paper')),
  shape(HAT, felt),
  shape('M41 27q23 5 46 0l1 8q-24 4-48 0Z', cloth, 2),
]
