import { around, box, circle, repeat, silhouette, star } from '../../../../renderer/art/kit'

export const derringer = silhouette([
  'M62 32h48l3-6h5v6h3v13H62Z',
  box(62, 48, 59, 13),
  `M59 32v34l-6 12-5-9q-8 2-6 14q3 18-12 24Q8 108 7 86Q7 56 32 44l-9-14 8-4 12 11Z${circle(25, 84, 4)}${circle(47, 52, 3)}`,
])

export const pepperbox = silhouette([
  repeat(4, (barrel) => `M64 ${30 + barrel * 10}h57q4 3.5 0 7H64Z`),
  box(57, 28, 9, 41),
  `M54 32v36H40q-6 10-4 36Q18 112 4 102Q4 52 34 36Z${circle(21, 92, 3.5)}`,
  'M32 33l6-12h36v6H44v6Z',
  'M40 70h28q0 20-14 20T40 70ZM45 71q0 14 9 14t9-14h-6l-1 9-4-9Z',
])

export const bible = silhouette([
  `M32 8h74v90H32q-6 0-10 4V18q0-10 10-10ZM63 22h12v16h15v11H75v36H63V49H48V38h15ZM33 8h3v90h-3Z`,
  'M32 102h74v3H33a4.5 4.5 0 0 0 0 9h73v6H32a9 9 0 0 1 0-18Z',
  'M78 107h12v21l-6-5-6 5Z',
])

export const plate = silhouette([
  `M30 12h68l14 14v76l-14 14H30l-14-14V26Z${repeat(8, (rivet) => circle(...around(64, 64, rivet % 2 ? 50 : 40, rivet / 8), 4))}${star(58, 58, 21, 8, 7, 0.4)}${star(82, 82, 10, 4, 6, 0.3)}`,
  circle(58, 58, 5),
])

export const tallHat = silhouette([
  'M34 70Q30 10 56 8q8 6 16 0q26 2 22 62q-30 8-60 0ZM62 20q-5 16 0 32q3-16 0-32Z',
  'M34 74q30 8 60 0v11q-30 8-60 0Z' + star(64, 84, 6, 2.5, 5),
  'M4 70q8 18 28 19q32 9 64 0q20-1 28-19q6 42-60 44Q-2 112 4 70Z',
])

export const canCan = silhouette([
  circle(42, 22, 9),
  'M40 14Q26 10 24 0q14 0 19 12Z',
  'M36 33h14l18-14 4 4-19 18 3 15-16 5-5-18-17 6 12 9-3 4-17-12q-1-3 3-5Z',
  'M39 64l18-5 14-22q8 1 8 8q9 3 6 11q7 5 1 12q4 9-5 12q0 10-10 9q-4 9-13 4q-8 7-14-1q-10 3-12-5q-10 0-10-9Z',
  'M85 47l22-25 2-16 6 1 2 14 6 4-3 4-6-2-24 34Z',
  'M48 97h13l-4 21 11 7v3H56l-4-4v4h-4l2-12Z',
])

export const wingedLetter = silhouette([
  'M40 54h84L82 86Z',
  'M38 58l29 22-29 28ZM126 58 97 80l29 28ZM70 83l12 9 12-9 29 28H41Z',
  'M74 50Q70 18 4 10q2 14 22 19l-18 1q5 11 24 12l-14 4q8 6 22 4Z',
  box(2, 66, 28, 5),
  box(10, 81, 20, 5),
  box(0, 96, 30, 5),
])
