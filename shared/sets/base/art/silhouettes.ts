import { box, circle, repeat, silhouette, wheel } from '../../../../renderer/art/kit'

export const horse = silhouette([
  'M99 16l3 10q7 3 11 13l11 13q1 5-4 7q-4 1-7-3l-11-5q-3 1-4 8q1 8-2 12l15-2q4 0 5 4l4 17-7 3-3-5v-11l-18 5 9 9q2 2 0 5l-11 13-8-2 2-6 9-8-12-8q-16 2-30-4q-1 6-6 11l7 13 6 3v6H48l-13-21 2-8-11 8-9 13-1 7H7l2-10 11-17 7-5q-3-10 0-18q-6 0-8 8q-4 10-17 8q6-3 7-9l-7 1q6-5 9-11q8-9 21-3q8-6 20-3q10 3 18-2l-10-3 12-4-9-6 14-1-7-8 14 2-3-9 13 5Z' +
    circle(106, 38, 2),
])

export const coach = silhouette([
  `M22 38h76v22q0 14-12 22H34Q22 74 22 60Z${box(29, 44, 14, 15)}${box(77, 44, 14, 15)}M49 44h22v33H49Z`,
  box(52, 60, 16, 15),
  box(17, 31, 86, 5),
  box(30, 17, 26, 12),
  box(59, 22, 20, 7),
  'M100 40h12v14h8l7-9v14h-27ZM20 48 7 54v18h15ZM40 84h62v5H40Z',
  ...wheel(30, 96, 22),
  ...wheel(98, 100, 18),
])

export const gatling = silhouette([
  repeat(4, (barrel) => box(56, 25 + barrel * 8, 68, 5)),
  box(82, 21, 6, 37),
  box(112, 21, 6, 37),
  'M26 23h28v33H26q-8-3-8-16t8-17Z',
  box(35, 3, 12, 18),
  'M20 38H8v14H0v5h13V43h7Z',
  'M44 58h20L8 118H0v-8Z',
  ...wheel(62, 92, 31),
])

export const carbine = silhouette([
  'M0 64l34-10 8-12-6-8 6-3 7 9h3v30l-11 1-37 22Z',
  `M54 38h22v32H54Z${box(59, 44, 17, 3)}${box(59, 53, 17, 3)}${box(59, 62, 17, 3)}`,
  'M78 42h40l3-5h4v5h3v9H78Z',
  'M78 54h28v5H84v9h-6Z',
  'M44 72h22q0 14-11 14T44 72ZM48 73q0 9 7 9t7-9h-5l-1 6-3-6Z',
])

export const leverRifle = silhouette([
  'M-10 58 30 53v14l-8 1-30 14Z',
  `M32 52l-3-7 5-1 4 6h22v18H32Z${box(44, 56, 11, 4)}`,
  'M62 50h68l2-4h3v4h3v6H62Z',
  'M62 58h34v7l-34 3Z',
  box(98, 58, 34, 4),
  'M52 69q0 10-9 9l-16 8q-10 1-9-7l13-10ZM37 72l-15 8q0 3 5 2l12-6ZM42 71v4q6 1 6-4Z',
])
