import { dot, flat, line, shape, type Drawing } from '../drawing'
import { both, mirrored } from './strokes'

/** The right half of the jaw, from the ear to the chin. */
export const JAWS = {
  oval: 'C134 134 118 151 100 151',
  square: 'L133 134Q131 143 116 153H100',
  sharp: 'Q132 132 108 155Q104 158 100 158',
  round: 'C141 138 124 154 100 154',
  fine: 'C132 130 112 148 100 148',
}

export const NOSES = {
  plain: line('M103 103l5 14q-5 5-13 2', 2.2),
  broad: line('M104 104l2 8q7 5 1 8q-7 4-14 0q-4-3 0-7', 2.2),
  hook: line('M102 98q14 13 8 23l-9 5l-7-6', 2.4),
  small: line('M102 109l3 8q-4 3-9 1', 2),
}

const eye = (lid: number): Drawing => [
  shape(`M76 101Q84 ${lid} 93 102Q84 108 76 101Z`, 'cream', 1.2),
  dot(85, 101.3, 3.5, 'ink'),
  line(`M75 101Q84 ${lid} 93 102`, 3),
]
const shutEye = line('M75 103Q84 96 93 103', 3)
const brow = (outer: number, inner: number) =>
  flat(`M72 ${outer + 3}Q78 ${outer - 5} 95 ${inner - 2}v4Q80 ${outer} 72 ${outer + 3}Z`, 'ink')
const toothyGrin = shape('M85 128Q100 132 115 128Q112 142 100 142Q88 142 85 128Z', 'cream')

export const MOODS = {
  calm: { eyes: both(eye(93), brow(89, 90)), mouth: [line('M89 132Q100 138 111 132'), line('M96 141h8', 1.5)] },
  stern: {
    eyes: both(eye(97), brow(89, 95), line('M78 109q6 2 11 0', 1.2)),
    mouth: [line('M89 135Q100 131 111 135'), line('M95 141h10', 1.5)],
  },
  sly: {
    eyes: [eye(97), brow(91, 95), mirrored(eye(93), brow(85, 89))],
    mouth: line('M89 134Q103 138 114 129m-2-2l4 4'),
  },
  wink: { eyes: [eye(92), brow(86, 88), mirrored(shutEye, brow(90, 93))], mouth: toothyGrin },
  grin: { eyes: both(eye(92), brow(88, 88)), mouth: [toothyGrin, line('M102 131v5', 3)] },
  merry: { eyes: both(shutEye, brow(89, 86)), mouth: toothyGrin },
  glum: { eyes: both(eye(96), brow(94, 86), line('M77 109q7 4 14 0', 1.4)), mouth: line('M88 138Q100 129 112 138') },
  snarl: {
    eyes: [both(eye(96), brow(86, 97)), line('M98 88v6m4-6v6', 1.3)],
    mouth: [shape('M85 132Q100 128 115 129L114 140Q100 137 86 140Z', 'cream'), line('M93 131v7m7-8v8m7-8v8', 1.2)],
  },
}

export const MAKE_UP: Drawing = [
  both(flat('M72 117a8 5 0 1 0 16 0a8 5 0 1 0-16 0', 'red', 0.25), line('M76 101l-4-4')),
  flat('M88 130Q95 124 100 127Q105 124 113 129Q107 138 100 138Q93 138 88 130Z', 'red'),
  line('M88 130Q100 134 113 129', 1.6),
]
