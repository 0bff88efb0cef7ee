import { box, circle, dot, flat, line, rays, repeat, shape, star, times, type Drawing } from '../drawing'
import type { Ink } from '../palette'
import { both, hatch } from './strokes'

export const BACKDROPS = {
  rays: rays(100, 110, 160, 12),
  sun: circle(100, 100, 84),
  bands: repeat(8, (band) => box(0, 22 + band * 22, 200, 3 + band * 2)),
  mesa: `M0 150l8-6 5-38h24l6 36 112 8 7-54h22l5 40 11 8v56H0Z${circle(26, 28, 13)}`,
  burst: star(100, 100, 104, 76, 14),
}

const collar = both(shape('M100 166L84 148l-7 10 10 19Z', 'paper'))
const shirt = [shape('M80 156L100 204L120 156Z', 'paper'), both(line('M78 158l-9 16 9 3-3 7 16 18'))]

export const NECKWEAR = {
  bandana: (colour) => [
    shape('M122 156l22-9-4 12 12 8-26 2Z', colour),
    shape('M77 148Q100 168 123 148L129 162Q120 184 98 197Q78 182 71 162Z', colour),
    line('M80 164q18 14 38 0', 1.5),
    times(5, (spot) => dot(85 + spot * 7, 186 - Math.abs(spot - 2) * 5, 1.6, 'paper')),
  ],
  bolo: (colour) => [shirt, collar, line('M98 172l-4 26m8-26l4 26', 2), dot(100, 171, 6, colour, 2.5)],
  bow: (colour) => [shirt, collar, both(shape('M100 170L81 161v19Z', colour)), dot(100, 170, 4, colour, 2.5)],
  cravat: (colour) => [shirt, shape('M92 164h16l6 18-14 18-14-18Z', colour), collar, dot(100, 181, 2.5, 'gold')],
  poncho: (colour) => [
    line('M40 176L100 206L160 176', 7, colour),
    line('M56 169L100 191L144 169', 4, 'paper'),
    shape('M78 150Q100 168 122 150l5 11L100 180L73 161Z', colour),
  ],
  ruff: (colour) =>
    both(
      shape('M101 172L82 148l-16-10 2 12-20-5 7 12-21 2 14 9-15 9 20 2-6 13 20-6 3 13 14-9 17 12Z', colour),
      line('M60 162l14 5m-12 9l14-1m4 9l7-6', 1.3),
    ),
  choker: (colour, skin) => [
    shape('M84 158L58 168Q74 196 100 194Q126 196 142 168L116 158Z', skin),
    line('M58 169Q74 197 100 195Q126 197 142 169', 5, 'paper'),
    line('M86 157q14 8 28 0', 6, colour),
    dot(100, 166, 4.5, 'gold', 2),
  ],
  braces: (colour) => [
    both(shape('M60 165l12-5 4 44H63Z', colour), dot(69, 190, 2.5, 'gold')),
    collar,
    line('M100 168v34', 1.8),
  ],
  bandolier: (colour) => [
    shape('M48 168l22-8 74 44h-42Z', colour),
    times(5, (round) => shape(`M${60 + round * 12} ${175 + round * 7}l7-11 5 3-7 11Z`, 'gold', 1.8)),
    collar,
  ],
} satisfies Record<string, (colour: Ink, skin: Ink) => Drawing>

export const EXTRAS = {
  patch: [line('M67 84L133 108', 3), shape('M105 95h21q1 17-10 17t-11-17Z', 'ink')],
  scar: line('M122 82l-6 38m0-32l9 2m-12 23l9 2', 2, 'wine'),
  cigar: [
    shape('M108 132l28 4-1 8-28-5Z', 'brown'),
    line('M136 137l-1 6', 4, 'orange'),
    line('M142 134q10-8 4-16t6-18', 3, 'paper'),
  ],
  pipe: [
    line('M108 135q10 16 26 14', 5),
    shape('M130 134h18q2 22-9 22t-9-22Z', 'brown'),
    line('M141 128q10-8 4-16t6-18', 3, 'paper'),
  ],
  straw: [
    line('M92 135L54 124', 2.5, 'paper'),
    hatch(46, 122, 4, 4, 1.1, '-5-6', 'paper'),
    hatch(46, 122, 4, 4, 1.1, '-7 4', 'paper'),
  ],
  monocle: [dot(115, 101, 12, 'none', 2.5), line('M126 106q12 30 2 56', 1.8, 'gold')],
  specs: [both(dot(84, 102, 12, 'none', 2.5), line('M72 100l-6-2')), line('M96 100q4-3 8 0')],
  freckles: both(
    dot(77, 114, 1.2, 'brown'),
    dot(83, 116, 1.2, 'brown'),
    dot(79, 120, 1.2, 'brown'),
    dot(87, 112, 1.2, 'brown'),
  ),
  mole: dot(118, 124, 1.8, 'ink'),
  hoops: both(line(circle(63, 125, 8), 6), line(circle(63, 125, 8), 2.5, 'gold')),
  rose: [
    shape('M60 62L42 52q0 16 18 10Z', 'sage'),
    dot(68, 60, 12, 'red', 2.5),
    line('M68 60q4-3 4 2q-2 6-8 2q-4-8 4-10', 1.6),
  ],
  ace: [shape('M110 58l6-28 19 4-6 28Z', 'cream'), flat('M124 39l4 8-7 7-4-9Z', 'red')],
  star: shape(star(100, 47, 13, 5.5, 5), 'gold', 2),
  mirror: [line('M66 72Q100 62 134 72', 6), dot(112, 64, 14, 'paper', 3), dot(112, 64, 4, 'ink')],
  plaster: [shape('M72 114l17-6 3 8-17 6Z', 'paper', 1.6), line('M79 112l3 7m2-9l3 7', 1.2)],
  flush: [both(flat(circle(79, 116, 7), 'red', 0.3)), dot(101, 115, 7.5, 'rose', 2.2)],
  shovel: [
    shape(box(163, 120, 8, 84), 'tan'),
    shape('M149 124V92q4-18 18-26q14 8 18 26v32Z', 'lead'),
    line('M167 122V94', 2),
  ],
  mask: [
    shape('M65 110Q84 116 100 109Q116 116 135 110Q136 146 100 176Q64 146 65 110Z', 'red'),
    line('M76 126q24 12 48 0M84 144q16 9 32 0', 1.5),
    times(5, (spot) => dot(80 + spot * 10, 123 - Math.abs(spot - 2), 1.6, 'paper')),
  ],
  domino: both({
    ...shape('M100 96Q80 84 60 88q2 28 24 26q10-1 16-8ZM76 101q8 8 17 1q-8-10-17-1Z', 'plum', 2),
    'fill-rule': 'evenodd',
  }),
  bandages: [
    shape('M64 84Q100 74 136 84v46q-4 20-22 26H86q-18-6-22-26Z', 'paper'),
    shape('M65 96 135 92v17L65 111Z', 'coal', 2),
    both(flat('M76 101q8-5 17 2q-9 5-17-2Z', 'cream'), dot(85, 102, 2.6, 'ink')),
    line('M65 122l70 8M66 136l69-18M72 146l58-6M84 155l28-12', 1.6),
    shape('M135 122l17 6-5 5 6 12-18-12Z', 'paper', 2.5),
  ],
} satisfies Record<string, Drawing>
