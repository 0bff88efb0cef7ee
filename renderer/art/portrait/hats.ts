import { dot, line, shape, times, type Drawing } from '../drawing'
import type { Ink } from '../palette'
import { both, hatch, shade } from './strokes'

const BROW_SHADOW = shade('M66 70h68v20Q100 82 66 90Z')

export const HATS = {
  stetson: (felt, band) => [
    BROW_SHADOW,
    shape('M68 70L73 30Q76 18 88 22Q100 29 112 22Q124 18 127 30L132 70Z', felt),
    shade('M114 22q10-3 13 8l5 40h-14Z'),
    hatch(117, 33, 4, 0.6, 5, '9-3'),
    line('M97 33q-3 9 0 17', 1.8),
    shape('M70 55Q100 62 130 55L132 70H68Z', band),
    shape('M27 48Q42 70 70 67Q100 64 130 67Q158 70 173 48Q180 80 144 83Q100 72 56 83Q20 80 27 48Z', felt),
    both(line('M33 65q8 12 28 11', 1.3)),
  ],
  gambler: (felt, band) => [
    BROW_SHADOW,
    shape('M69 70L72 36Q100 28 128 36L131 70Z', felt),
    hatch(114, 40, 3, 0.5, 5, '12-2', 'glint'),
    shape('M70 55Q100 60 130 55L131 70H69Z', band),
    shape('M26 73Q60 63 100 66Q140 63 174 73Q150 84 100 81Q50 84 26 73Z', felt),
    line('M44 73Q100 78 156 73', 1.2, 'glint'),
  ],
  bowler: (felt, band) => [
    BROW_SHADOW,
    shape('M66 72Q62 26 100 26T134 72Z', felt),
    line('M76 50q3-13 16-16', 3, 'glint'),
    shape('M66 59Q100 66 134 59V74H66Z', band),
    shape('M51 65Q100 78 149 65Q153 79 136 80Q100 85 64 80Q47 79 51 65Z', felt),
  ],
  topper: (felt, band) => [
    BROW_SHADOW,
    shape('M71 70L65 14Q100 4 135 14L129 70Z', felt),
    line('M76 21l2 26m5-27l1 18', 2, 'glint'),
    shape('M69 53Q100 60 131 53L129 74H71Z', band),
    shape('M46 64Q100 78 154 64Q154 80 134 80Q100 85 66 80Q46 80 46 64Z', felt),
  ],
  sombrero: (felt, band) => [
    BROW_SHADOW,
    shape('M73 66Q82 12 100 12T127 66Z', felt),
    hatch(106, 26, 4, 2, 6, '8-3'),
    shape('M77 48Q100 54 123 48L127 66H73Z', band),
    shape('M8 52Q100 72 192 52Q188 86 100 82Q12 86 8 52Z', felt),
    both(line('M22 62l9 9 8-7 9 11 8-9 9 11 9-10 9 10 9-9 8 9', 2.5, band)),
  ],
  slouch: (felt, band) => [
    BROW_SHADOW,
    shape('M68 72L76 34Q96 18 122 30L133 72Z', felt),
    hatch(113, 37, 4, 1.4, 5, '9-3'),
    shape('M71 56Q100 60 129 55L133 72H68Z', band),
    shape('M28 94Q42 66 100 66Q152 62 174 86L160 86l-6-7-3 6Q100 72 28 94Z', felt),
  ],
  kepi: (felt, band) => [
    BROW_SHADOW,
    shape('M65 76L72 40Q104 24 132 38L135 76Z', felt),
    line('M73 41Q102 52 131 39', 1.8),
    line('M92 52l16 9m0-9l-16 9', 2.5, 'gold'),
    shape('M66 66Q100 70 134 66V78H66Z', band),
    shape('M62 78Q100 68 138 78Q100 94 62 78Z', 'ink'),
  ],
  fur: (pelt, tail) => [
    BROW_SHADOW,
    shape('M134 64Q168 78 162 142Q140 128 134 84Z', tail),
    line('M139 92l17-6m-12 22l17-4m-10 20l10-3', 5),
    shape(
      'M60 84l-5-12 4-4-3-12 7-2 1-11 9 0 6-9 9 2 12-6 10 6 11-2 6 9 9 1 1 11 7 3-3 11 4 5-6 10-9-5-8 4-8-5-8 4-7-4-8 4-8-4-8 5-8-4Z',
      pelt,
    ),
    hatch(70, 62, 8, 8.5, 0, '1 8'),
    hatch(79, 46, 6, 8.5, 0, '0 7'),
  ],
  cap: (cloth, peak) => [
    BROW_SHADOW,
    shape('M62 78Q40 56 72 42Q104 28 136 44Q160 58 138 78Z', cloth),
    line('M102 37Q80 46 74 70M102 37q20 10 24 33M102 37v30', 1.4),
    dot(102, 35, 4, peak, 2.5),
    shape('M60 79Q100 58 140 79Q100 90 60 79Z', peak),
  ],
  campaign: (felt, cord) => [
    BROW_SHADOW,
    shape('M68 72Q74 40 100 22Q126 40 132 72Z', felt),
    both(line('M92 38q-9 8-8 17', 1.8)),
    shape('M70 60Q100 66 130 60L132 72H68Z', cord),
    shape('M22 74Q100 62 178 74Q100 90 22 74Z', felt),
  ],
  headband: (cloth, stitch) => [
    shape('M134 74l22 8-10 6 8 18-22-20Z', cloth),
    shape('M62 68Q100 58 138 68l1 15Q100 73 61 83Z', cloth),
    line('M68 77l8-8 8 6 8-8 8 7 8-7 8 8 8-6 8 8', 2, stitch),
  ],
  plume: (front, back) => [
    shape('M122 60Q106 18 142 8Q150 38 122 60Z', back),
    shape('M122 60Q136 18 176 26Q168 58 122 60Z', front),
    line('M122 60Q144 40 166 32', 1.3),
    dot(124, 59, 7, 'gold', 2.5),
  ],
  tiara: (metal, gem) => [
    shape('M72 60 66 36l18 10 16-22 16 22 18-10-6 24Q100 50 72 60Z', metal),
    times(3, (stone) => dot(82 + stone * 18, stone === 1 ? 43 : 51, 3.5, gem, 1.5)),
  ],
} satisfies Record<string, (main: Ink, trim: Ink) => Drawing>
