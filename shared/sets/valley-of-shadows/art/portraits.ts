import { around, dot, flat, line, pip, shape, star, times, type PortraitSpec } from '../../../../renderer/art/kit'

// prettier-ignore
export const portraits: Record<string, PortraitSpec> = {
  'black-flower': {
    skin: 'bronze', jaw: 'fine', nose: 'small', mood: 'stern', madeUp: true,
    hair: ['long', 'night'], neck: ['choker', 'coal'], coat: 'teal', back: ['sun', 'rose'],
    own: [times(5, (petal) => dot(...around(132, 62, 12, petal / 5), 9, 'coal', 2.5)), dot(132, 62, 6, 'gold', 2)],
  },
  'colorado-bill': {
    skin: 'fair', jaw: 'sharp', mood: 'calm', beard: 'goatee',
    hat: ['stetson', 'cream', 'coal'], hair: ['waves', 'gold'], neck: ['bandolier', 'brown'], coat: 'tan', back: ['mesa', 'plum'],
    own: pip('S', 100, 45, 17),
  },
  'der-spot-burst-ringer': {
    skin: 'fair', jaw: 'round', width: 1.08, mood: 'snarl', beard: 'handlebar', extra: 'monocle',
    hat: ['kepi', 'lead', 'red'], hair: ['short', 'ginger'], neck: ['bandolier', 'coal'], coat: 'denim', back: ['burst', 'orange'],
  },
  'evelyn-shebang': {
    skin: 'peach', jaw: 'fine', nose: 'small', mood: 'wink', madeUp: true, extra: 'mole',
    hat: ['bowler', 'wine', 'gold'], hair: ['curls', 'red'], neck: ['bandolier', 'tan'], coat: 'coal', back: ['rays', 'sage'],
  },
  'henry-block': {
    skin: 'umber', jaw: 'square', width: 1.16, nose: 'broad', mood: 'stern', beard: 'curtain', extra: 'scar',
    hat: ['cap', 'lead', 'coal'], hair: ['short', 'coal'], neck: ['bandana', 'gold'], coat: 'brown', back: ['bands', 'sky'],
  },
  'lemonade-jim': {
    skin: 'fair', width: 0.94, nose: 'small', mood: 'merry', extra: 'freckles',
    hat: ['gambler', 'cream', 'gold'], hair: ['mop', 'gold'], neck: ['bow', 'gold'], coat: 'cream', back: ['rays', 'sky'],
    own: [dot(126, 50, 16, 'gold', 2.5), flat(star(126, 50, 12, 4, 8), 'cream')],
  },
  'mick-defender': {
    skin: 'olive', jaw: 'square', mood: 'sly', beard: 'walrus',
    hat: ['fur', 'grey', 'paper'], hair: ['long', 'brown'], neck: ['bolo', 'teal'], coat: 'wine', back: ['mesa', 'sage'],
  },
  'tuco-franziskaner': {
    skin: 'olive', jaw: 'round', width: 1.1, nose: 'hook', mood: 'grin', beard: 'stubble',
    hair: ['bald', 'coal'], neck: ['poncho', 'brown'], coat: 'brown', back: ['sun', 'gold'],
    own: [
      shape('M58 98Q54 72 66 62Q100 76 134 62q12 10 8 36l-10-16Q100 90 68 82Z', 'coal'),
      shape('M54 160q10-14 24-12q22 22 44 0q14-2 24 12q-14 28-46 28t-46-28Z', 'tan'),
      line('M68 162q32 28 64 0', 1.5),
    ],
  },
}
