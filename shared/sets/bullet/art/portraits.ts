import { dot, line, shape, type PortraitSpec } from '../../../../renderer/art/kit'

// prettier-ignore
export const portraits: Record<string, PortraitSpec> = {
  'claus-the-saint': {
    skin: 'fair', jaw: 'round', width: 1.12, mood: 'merry', beard: 'long', extra: 'flush',
    hair: ['long', 'cream'], neck: ['braces', 'coal'], coat: 'red', back: ['burst', 'teal'],
    own: [
      shape('M62 66Q70 16 116 20Q150 26 160 68l-12 4-12-22 2 16Z', 'red'),
      shape('M56 66Q100 50 144 66q6 9 0 17Q100 68 56 83q-6-8 0-17Z', 'cream'),
      dot(158, 76, 11, 'cream', 3),
    ],
  },
  'johnny-kisch': {
    skin: 'peach', jaw: 'square', nose: 'broad', mood: 'glum', beard: 'chops',
    hair: ['slick', 'night'], neck: ['bolo', 'red'], coat: 'night', back: ['burst', 'ginger'],
    own: [shape('M146 204l14-92 12 2-10 90Z', 'brown'), shape('M157 114l3-32 19 3-4 32Z', 'tan'), line('M165 90l-13 112m18-111-13 111', 1, 'paper')],
  },
  'uncle-will': {
    skin: 'umber', jaw: 'round', nose: 'broad', mood: 'wink', beard: 'walrus', extra: 'specs',
    hat: ['bowler', 'sand', 'red'], hair: ['short', 'paper'], neck: ['bow', 'red'], coat: 'denim', back: ['bands', 'sage'],
  },
}
