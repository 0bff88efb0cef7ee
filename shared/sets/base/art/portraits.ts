import type { PortraitSpec } from '../../../../renderer/art/kit'

// A line for the face and a line for the outfit read better than a line for each field.
// prettier-ignore
export const portraits: Record<string, PortraitSpec> = {
  'bart-cassidy': {
    skin: 'peach', jaw: 'square', mood: 'sly', beard: 'stubble', extra: 'straw',
    hat: ['stetson', 'tan', 'brown'], hair: ['short', 'brown'], neck: ['bandana', 'red'], coat: 'denim', back: ['rays', 'teal'],
  },
  'black-jack': {
    skin: 'peach', jaw: 'sharp', mood: 'stern', beard: 'goatee', extra: 'patch',
    hat: ['gambler', 'coal', 'red'], hair: ['short', 'coal'], neck: ['cravat', 'red'], coat: 'coal', back: ['sun', 'red'],
  },
  'calamity-janet': {
    skin: 'fair', jaw: 'fine', nose: 'small', mood: 'sly', madeUp: true, extra: 'freckles',
    hat: ['stetson', 'paper', 'teal'], hair: ['braids', 'ginger'], neck: ['bandana', 'gold'], coat: 'brown', back: ['rays', 'denim'],
  },
  'el-gringo': {
    skin: 'peach', jaw: 'square', mood: 'stern', beard: 'horseshoe', extra: 'cigar',
    hat: ['slouch', 'brown', 'sand'], hair: ['mop', 'sand'], neck: ['poncho', 'red'], coat: 'teal', back: ['mesa', 'orange'],
  },
  'jesse-jones': {
    skin: 'olive', mood: 'stern', extra: 'mask',
    hat: ['stetson', 'coal', 'grey'], hair: ['long', 'coal'], neck: ['bandana', 'red'], coat: 'grey', back: ['bands', 'gold'],
  },
  jourdonnais: {
    skin: 'bronze', jaw: 'round', width: 1.12, nose: 'broad', beard: 'full',
    hat: ['fur', 'tan', 'sand'], hair: ['short', 'coal'], neck: ['ruff', 'sand'], coat: 'red', back: ['mesa', 'sky'],
  },
  'kit-carlson': {
    skin: 'olive', mood: 'stern', beard: 'walrus',
    hat: ['gambler', 'sand', 'brown'], hair: ['long', 'paper'], neck: ['bolo', 'teal'], coat: 'tan', back: ['mesa', 'wine'],
  },
  'lucky-duke': {
    skin: 'umber', jaw: 'square', mood: 'sly', beard: 'stubble', extra: 'ace',
    hat: ['bowler', 'teal', 'gold'], hair: ['short', 'coal'], neck: ['cravat', 'gold'], coat: 'teal', back: ['rays', 'gold'],
  },
  'paul-regret': {
    skin: 'fair', jaw: 'sharp', width: 0.95, mood: 'sly', beard: 'pencil', extra: 'monocle',
    hair: ['slick', 'coal'], neck: ['cravat', 'plum'], coat: 'paper', back: ['bands', 'teal'],
  },
  'pedro-ramirez': {
    skin: 'bronze', jaw: 'square', beard: 'handlebar',
    hat: ['sombrero', 'gold', 'red'], hair: ['short', 'coal'], neck: ['bow', 'red'], coat: 'coal', back: ['sun', 'denim'],
  },
  'rose-doolan': {
    skin: 'bronze', jaw: 'fine', nose: 'small', madeUp: true, extra: 'rose',
    hat: ['gambler', 'wine', 'gold'], hair: ['waves', 'coal'], neck: ['bolo', 'red'], coat: 'teal', back: ['sun', 'rose'],
  },
  'sid-ketchum': {
    skin: 'peach', jaw: 'round', nose: 'broad', beard: 'long', extra: 'specs',
    hat: ['kepi', 'denim', 'brown'], hair: ['mop', 'paper'], neck: ['bolo', 'gold'], coat: 'denim', back: ['bands', 'sage'],
  },
  'slab-the-killer': {
    skin: 'olive', jaw: 'square', width: 1.2, nose: 'broad', mood: 'snarl', beard: 'chops', extra: 'scar',
    hair: ['bald', 'coal'], neck: ['bandana', 'coal'], coat: 'brown', back: ['rays', 'red'],
  },
  'suzy-lafayette': {
    skin: 'fair', jaw: 'fine', nose: 'small', mood: 'wink', madeUp: true, extra: 'mole',
    hat: ['plume', 'red', 'paper'], hair: ['curls', 'gold'], neck: ['choker', 'ink'], coat: 'red', back: ['rays', 'plum'],
  },
  'vulture-sam': {
    skin: 'fair', jaw: 'sharp', width: 0.88, nose: 'hook', mood: 'stern',
    hat: ['topper', 'coal', 'plum'], hair: ['long', 'grey'], neck: ['ruff', 'paper'], coat: 'coal', back: ['sun', 'sage'],
  },
  'willy-the-kid': {
    skin: 'peach', jaw: 'round', width: 0.95, nose: 'small', mood: 'grin', extra: 'freckles',
    hat: ['slouch', 'denim', 'red'], hair: ['mop', 'ginger'], neck: ['bandana', 'teal'], coat: 'sand', back: ['rays', 'sky'],
  },
}
