import type { KnownCharacter } from '@shared/sets/facts'
import type { PortraitSpec } from './portrait'

// A line for the face and a line for the outfit read better than a line for each field.
// prettier-ignore
export const CAST: Record<KnownCharacter, PortraitSpec> = {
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

  'apache-kid': {
    skin: 'bronze', jaw: 'square', mood: 'calm',
    hat: ['headband', 'red', 'paper'], hair: ['long', 'coal'], neck: ['bandana', 'teal'], coat: 'paper', back: ['mesa', 'gold'],
  },
  'belle-star': {
    skin: 'peach', jaw: 'fine', nose: 'small', mood: 'stern', madeUp: true, extra: 'star',
    hat: ['stetson', 'coal', 'red'], hair: ['waves', 'ginger'], neck: ['cravat', 'red'], coat: 'plum', back: ['burst', 'sky'],
  },
  'bill-noface': {
    skin: 'peach', jaw: 'square', extra: 'bandages',
    hat: ['slouch', 'coal', 'wine'], hair: ['short', 'coal'], neck: ['braces', 'brown'], coat: 'grey', back: ['burst', 'wine'],
  },
  'chuck-wengam': {
    skin: 'olive', jaw: 'square', width: 1.1, nose: 'broad', mood: 'grin', beard: 'stubble', extra: 'plaster',
    hair: ['mop', 'brown'], neck: ['braces', 'coal'], coat: 'red', back: ['burst', 'sage'],
  },
  'doc-holyday': {
    skin: 'fair', jaw: 'sharp', width: 0.94, mood: 'stern', beard: 'handlebar', extra: 'mirror',
    hair: ['slick', 'grey'], neck: ['bow', 'coal'], coat: 'paper', back: ['sun', 'plum'],
  },
  'elena-fuente': {
    skin: 'olive', jaw: 'fine', nose: 'small', mood: 'sly', madeUp: true, extra: 'hoops',
    hat: ['tiara', 'gold', 'red'], hair: ['bun', 'coal'], neck: ['choker', 'red'], coat: 'gold', back: ['burst', 'red'],
  },
  'greg-digger': {
    skin: 'fair', jaw: 'sharp', nose: 'hook', mood: 'glum', beard: 'curtain', extra: 'shovel',
    hat: ['bowler', 'coal', 'grey'], hair: ['short', 'brown'], neck: ['braces', 'tan'], coat: 'coal', back: ['mesa', 'denim'],
  },
  'herb-hunter': {
    skin: 'umber', jaw: 'square', nose: 'broad', mood: 'stern', beard: 'horseshoe',
    hat: ['campaign', 'sand', 'brown'], hair: ['short', 'grey'], neck: ['bandolier', 'brown'], coat: 'sage', back: ['bands', 'orange'],
  },
  'jose-delgado': {
    skin: 'olive', jaw: 'sharp', mood: 'wink', beard: 'pencil',
    hat: ['sombrero', 'coal', 'paper'], hair: ['short', 'coal'], neck: ['bandolier', 'tan'], coat: 'denim', back: ['rays', 'rose'],
  },
  'molly-stark': {
    skin: 'umber', jaw: 'fine', nose: 'small', mood: 'calm', madeUp: true,
    hat: ['kepi', 'teal', 'gold'], hair: ['braids', 'coal'], neck: ['bandana', 'paper'], coat: 'wine', back: ['sun', 'orange'],
  },
  'pat-brennan': {
    skin: 'fair', jaw: 'round', width: 1.08, mood: 'sly', beard: 'full', extra: 'pipe',
    hat: ['gambler', 'grey', 'denim'], hair: ['short', 'ginger'], neck: ['bolo', 'gold'], coat: 'brown', back: ['burst', 'teal'],
  },
  'pixie-pete': {
    skin: 'bronze', jaw: 'round', width: 0.92, nose: 'small', mood: 'wink',
    hat: ['cap', 'sage', 'teal'], hair: ['mop', 'coal'], neck: ['braces', 'red'], coat: 'paper', back: ['bands', 'plum'],
  },
  'sean-mallory': {
    skin: 'peach', jaw: 'square', mood: 'calm', beard: 'chops', extra: 'specs',
    hat: ['topper', 'tan', 'teal'], hair: ['short', 'ginger'], neck: ['cravat', 'sage'], coat: 'wine', back: ['rays', 'orange'],
  },
  'tequila-joe': {
    skin: 'peach', jaw: 'round', width: 1.16, nose: 'broad', mood: 'merry', beard: 'stubble', extra: 'flush',
    hat: ['slouch', 'gold', 'teal'], hair: ['mop', 'grey'], neck: ['poncho', 'gold'], coat: 'ginger', back: ['sun', 'teal'],
  },
  'vera-custer': {
    skin: 'peach', jaw: 'fine', nose: 'small', madeUp: true, extra: 'domino',
    hat: ['plume', 'teal', 'gold'], hair: ['waves', 'paper'], neck: ['choker', 'plum'], coat: 'plum', back: ['burst', 'denim'],
  },
}
