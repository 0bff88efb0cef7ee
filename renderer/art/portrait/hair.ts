import { dot, line, shape, times, type Drawing } from '../drawing'
import type { Ink } from '../palette'
import { both, hatch, shade } from './strokes'

/** Hair lies behind and in front of the head, a beard behind and in front of the mouth. */
export interface Layers {
  behind?: Drawing
  front?: Drawing
}

const parted = (colour: Ink) =>
  both(shape('M100 44Q58 42 61 100l5 12Q68 82 100 64Z', colour), line('M93 52Q72 60 67 84', 1.3, 'glint'))
const temples = (colour: Ink) => both(shape('M66 110L63 74l14-4-5 16v22Z', colour))
const CURLS = [
  [62, 132],
  [55, 112],
  [53, 90],
  [57, 68],
  [68, 50],
  [87, 41],
] as const

export const HAIR = {
  bald: () => ({ front: [line('M80 62q8-7 18-6', 3, 'glint'), line('M86 74q14-4 28 0M89 80q11-3 22 0', 1.2)] }),
  short: (colour) => ({ front: temples(colour) }),
  slick: (colour) => ({
    front: [
      temples(colour),
      shape('M63 84Q54 46 80 42Q98 24 128 38Q146 50 137 84Q128 76 126 64Q100 76 80 62Q74 76 63 84Z', colour),
      line('M82 53Q100 36 126 45M88 59q18-10 42-6', 1.5, 'glint'),
    ],
  }),
  mop: (colour) => ({
    behind: both(shape('M66 70L50 98l9-2-6 18 16-6Z', colour)),
    front: shape('M63 94Q56 44 100 44T137 94l-11-14-3 6-11-9-4 8-12-8-8 8-5-7-9 7-1-5Z', colour),
  }),
  long: (colour) => ({
    behind: both(
      shape('M101 50H70Q52 80 52 120q0 22-8 40l14-4 2 12 41-8Z', colour),
      line('M60 104q0 28-5 44m12-22l-1 28', 1.3, 'glint'),
    ),
    front: parted(colour),
  }),
  waves: (colour) => ({
    behind: both(
      shape('M101 42Q56 38 52 84Q36 104 46 122Q30 146 48 164Q66 178 101 160Z', colour),
      line('M57 96q-10 14 0 28q-12 18 0 32', 1.5, 'glint'),
    ),
    front: parted(colour),
  }),
  bun: (colour) => ({
    behind: [dot(100, 36, 19, colour, 3), line('M89 33q10-11 22 0', 1.5, 'glint')],
    front: parted(colour),
  }),
  braids: (colour) => ({
    front: [
      both(
        times(6, (knot) => dot(64 - knot * 1.6, 172 - knot * 12, 7 + knot * 0.4, colour, 2.5)),
        shape('M58 178h12l3 15H55Z', colour),
        line('M58 179h12', 4, 'gold'),
      ),
      parted(colour),
    ],
  }),
  curls: (colour) => ({
    behind: both(
      CURLS.map(([x, y]) => dot(x, y, 15, colour, 3)),
      line('M50 92q2-8 8-5M52 114q2-8 8-5M58 134q2-8 8-5', 1.5),
    ),
    front: [
      both(dot(72, 73, 11, colour, 2.5), dot(87, 62, 13, colour, 2.5)),
      dot(100, 55, 13, colour, 2.5),
      line('M95 57q2-8 10-3', 1.5),
    ],
  }),
} satisfies Record<string, (colour: Ink) => Layers>

const walrus = (colour: Ink) =>
  both(shape('M100 122Q82 118 76 140Q92 138 100 130Z', colour), line('M93 126l-7 8', 1.2, 'glint'))

export const BEARDS = {
  stubble: () => ({
    behind: [
      shade('M67 116Q78 130 88 124H112Q122 130 133 116L131 137L116 152H84L69 137Z'),
      hatch(80, 142, 9, 5, 0, '0 3'),
    ],
  }),
  pencil: () => ({ front: both(line('M97 125Q88 128 82 124q-3-4 1-5', 3)) }),
  handlebar: (colour) => ({
    front: both(shape('M100 122Q90 117 82 124Q72 129 68 117Q62 136 82 135Q94 135 100 128Z', colour)),
  }),
  walrus: (colour) => ({ front: walrus(colour) }),
  horseshoe: (colour) => ({
    front: shape('M79 152V131Q80 122 100 123Q120 122 121 131V152h-7V133Q100 127 86 133V152Z', colour),
  }),
  goatee: (colour) => ({
    behind: shape('M91 143Q100 140 109 143Q109 160 100 170Q91 160 91 143Z', colour),
    front: both(shape('M100 123Q88 119 77 131Q91 132 100 128Z', colour)),
  }),
  chops: (colour) => ({
    behind: both(
      shape('M65 98h7Q72 118 86 122Q82 140 72 146Q58 134 65 98Z', colour),
      hatch(68, 122, 3, 1, 6, '8 3', 'glint'),
    ),
  }),
  curtain: (colour) => ({
    behind: [
      shape('M65 104Q70 146 100 145Q130 146 135 104Q146 166 100 172Q54 166 65 104Z', colour),
      hatch(82, 153, 7, 6, 0, '0 8', 'glint'),
    ],
  }),
  full: (colour) => ({
    behind: [
      shape('M65 104Q72 124 86 124v10q14 14 28 0v-10Q128 124 135 104Q144 162 100 168Q56 162 65 104Z', colour),
      hatch(82, 150, 7, 6, 0, '0 8', 'glint'),
    ],
    front: walrus(colour),
  }),
  long: (colour) => ({
    behind: [
      shape(
        'M65 104Q72 124 88 124v10q12 12 24 0v-10Q128 124 135 104Q142 150 124 176l-5-6-9 20-5-5-5 11-9-16-5 4Q58 152 65 104Z',
        colour,
      ),
      line('M78 142q2 16 9 26m7-20l3 28m11-26l-2 26m16-32l-5 20', 1.3),
    ],
    front: walrus(colour),
  }),
} satisfies Record<string, (colour: Ink) => Layers>
