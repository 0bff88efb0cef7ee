import type { PortraitSpec } from '../../../../renderer/art/kit'

// A line for the face and a line for the outfit read better than a line for each field.
// prettier-ignore
export const portraits: Record<string, PortraitSpec> = {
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
