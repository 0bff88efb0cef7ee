import type { GuestFace } from '@shared/company/faces'
import type { PortraitSpec } from './portrait'

// prettier-ignore
const GUESTS: Record<GuestFace, PortraitSpec> = {
  rancher: {
    skin: 'olive', jaw: 'fine', nose: 'small', madeUp: true,
    hat: ['stetson', 'red', 'gold'], hair: ['long', 'coal'], neck: ['bandana', 'gold'], coat: 'denim', back: ['rays', 'teal'],
  },
  banker: {
    skin: 'fair', jaw: 'round', beard: 'handlebar',
    hat: ['bowler', 'brown', 'ink'], hair: ['short', 'ginger'], neck: ['bow', 'denim'], coat: 'coal', back: ['bands', 'denim'],
  },
  singer: {
    skin: 'umber', jaw: 'fine', nose: 'small', mood: 'wink', madeUp: true,
    hat: ['gambler', 'paper', 'red'], hair: ['waves', 'coal'], neck: ['choker', 'teal'], coat: 'wine', back: ['sun', 'orange'],
  },
  drover: {
    skin: 'umber', jaw: 'square', nose: 'broad', beard: 'full', extra: 'specs',
    hat: ['stetson', 'paper', 'red'], hair: ['short', 'coal'], neck: ['bandana', 'teal'], coat: 'brown', back: ['mesa', 'red'],
  },
  marshal: {
    skin: 'bronze', jaw: 'square', nose: 'broad', mood: 'stern', beard: 'walrus',
    hat: ['gambler', 'tan', 'red'], hair: ['short', 'grey'], neck: ['bolo', 'gold'], coat: 'coal', back: ['rays', 'sky'],
  },
  dancer: {
    skin: 'peach', jaw: 'fine', nose: 'small', mood: 'sly', madeUp: true,
    hat: ['plume', 'teal', 'paper'], hair: ['curls', 'brown'], neck: ['choker', 'red'], coat: 'teal', back: ['rays', 'rose'],
  },
  dandy: {
    skin: 'peach', jaw: 'sharp', mood: 'sly', extra: 'monocle',
    hat: ['topper', 'denim', 'gold'], hair: ['slick', 'coal'], neck: ['cravat', 'gold'], coat: 'denim', back: ['sun', 'sage'],
  },
  wrangler: {
    skin: 'fair', jaw: 'fine', nose: 'small', madeUp: true,
    hat: ['slouch', 'teal', 'ink'], hair: ['braids', 'gold'], neck: ['bandana', 'red'], coat: 'tan', back: ['rays', 'plum'],
  },
  teacher: {
    skin: 'umber', jaw: 'fine', nose: 'small', madeUp: true, extra: 'specs',
    hat: ['bowler', 'plum', 'gold'], hair: ['long', 'brown'], neck: ['bandana', 'sky'], coat: 'sage', back: ['sun', 'gold'],
  },
  farmhand: {
    skin: 'fair', mood: 'grin', extra: 'straw',
    hat: ['slouch', 'tan', 'teal'], hair: ['mop', 'gold'], neck: ['bandana', 'gold'], coat: 'red', back: ['bands', 'sky'],
  },
  smith: {
    skin: 'bronze', jaw: 'round', nose: 'broad', mood: 'merry', beard: 'curtain',
    hat: ['headband', 'denim', 'paper'], hair: ['short', 'coal'], neck: ['braces', 'brown'], coat: 'grey', back: ['burst', 'orange'],
  },
  printer: {
    skin: 'olive', nose: 'small', extra: 'specs',
    hat: ['cap', 'grey', 'coal'], hair: ['short', 'coal'], neck: ['bow', 'teal'], coat: 'paper', back: ['bands', 'wine'],
  },
  trapper: {
    skin: 'peach', jaw: 'fine', nose: 'small', mood: 'grin', extra: 'freckles',
    hat: ['fur', 'grey', 'paper'], hair: ['braids', 'brown'], neck: ['ruff', 'tan'], coat: 'teal', back: ['mesa', 'sage'],
  },
  duchess: {
    skin: 'fair', jaw: 'fine', nose: 'small', mood: 'sly', madeUp: true, extra: 'mole',
    hat: ['tiara', 'lead', 'sky'], hair: ['bun', 'paper'], neck: ['ruff', 'plum'], coat: 'coal', back: ['burst', 'teal'],
  },
  barber: {
    skin: 'olive', jaw: 'round', mood: 'merry', beard: 'handlebar',
    hair: ['slick', 'coal'], neck: ['bow', 'red'], coat: 'paper', back: ['rays', 'denim'],
  },
  rider: {
    skin: 'bronze', jaw: 'fine', nose: 'small', mood: 'grin', madeUp: true, extra: 'hoops',
    hat: ['sombrero', 'red', 'paper'], hair: ['braids', 'coal'], neck: ['poncho', 'teal'], coat: 'sand', back: ['sun', 'sky'],
  },
  miner: {
    skin: 'peach', jaw: 'square', nose: 'broad', mood: 'wink', beard: 'long',
    hat: ['campaign', 'brown', 'gold'], hair: ['mop', 'ginger'], neck: ['braces', 'coal'], coat: 'denim', back: ['mesa', 'gold'],
  },
  fiddler: {
    skin: 'umber', mood: 'merry',
    hair: ['curls', 'coal'], neck: ['cravat', 'red'], coat: 'gold', back: ['bands', 'teal'],
  },
  scout: {
    skin: 'olive', jaw: 'fine', nose: 'small', mood: 'stern',
    hat: ['campaign', 'sage', 'brown'], hair: ['mop', 'coal'], neck: ['bandolier', 'brown'], coat: 'tan', back: ['mesa', 'rose'],
  },
  cook: {
    skin: 'bronze', jaw: 'round', nose: 'small', mood: 'merry', madeUp: true,
    hat: ['headband', 'gold', 'red'], hair: ['bun', 'grey'], neck: ['bandana', 'red'], coat: 'paper', back: ['burst', 'sage'],
  },
}

// prettier-ignore
const BOTS: Record<string, PortraitSpec> = {
  dusty: {
    skin: 'olive', jaw: 'square', mood: 'snarl', beard: 'stubble',
    hat: ['campaign', 'red', 'coal'], hair: ['short', 'ginger'], neck: ['bandana', 'sand'], coat: 'coal', back: ['burst', 'gold'],
  },
  clem: {
    skin: 'fair', jaw: 'round', nose: 'broad', mood: 'wink', beard: 'chops',
    hat: ['bowler', 'orange', 'teal'], hair: ['mop', 'brown'], neck: ['bow', 'gold'], coat: 'sage', back: ['burst', 'plum'],
  },
  hattie: {
    skin: 'umber', jaw: 'round', nose: 'small', mood: 'merry', madeUp: true, extra: 'rose',
    hat: ['gambler', 'sky', 'rose'], hair: ['bun', 'grey'], neck: ['ruff', 'paper'], coat: 'plum', back: ['sun', 'sage'],
  },
  wyatt: {
    skin: 'peach', jaw: 'square', mood: 'grin', beard: 'pencil',
    hat: ['stetson', 'cream', 'gold'], hair: ['slick', 'gold'], neck: ['bolo', 'sky'], coat: 'wine', back: ['burst', 'denim'],
  },
  pearl: {
    skin: 'fair', jaw: 'fine', nose: 'small', mood: 'glum', extra: 'specs',
    hat: ['plume', 'sky', 'rose'], hair: ['waves', 'sand'], neck: ['bow', 'rose'], coat: 'grey', back: ['bands', 'plum'],
  },
  amos: {
    skin: 'umber', jaw: 'square', nose: 'broad', mood: 'snarl', beard: 'horseshoe',
    hat: ['kepi', 'grey', 'coal'], hair: ['short', 'paper'], neck: ['braces', 'red'], coat: 'sand', back: ['rays', 'wine'],
  },
  josie: {
    skin: 'olive', jaw: 'fine', nose: 'small', mood: 'wink', madeUp: true,
    hat: ['topper', 'red', 'paper'], hair: ['curls', 'ginger'], neck: ['bow', 'teal'], coat: 'coal', back: ['bands', 'gold'],
  },
  boone: {
    skin: 'bronze', jaw: 'round', nose: 'broad', beard: 'full', extra: 'pipe',
    hat: ['slouch', 'sage', 'brown'], hair: ['long', 'grey'], neck: ['poncho', 'sky'], coat: 'brown', back: ['sun', 'teal'],
  },
  tess: {
    skin: 'bronze', jaw: 'fine', nose: 'small', mood: 'sly', madeUp: true, extra: 'star',
    hat: ['stetson', 'plum', 'gold'], hair: ['long', 'gold'], neck: ['cravat', 'sky'], coat: 'paper', back: ['rays', 'orange'],
  },
  cole: {
    skin: 'peach', jaw: 'sharp', nose: 'hook', mood: 'glum', extra: 'plaster',
    hat: ['cap', 'denim', 'coal'], hair: ['mop', 'sand'], neck: ['bandana', 'sage'], coat: 'tan', back: ['mesa', 'sky'],
  },
}

/** The faces of people and bots, as against those of characters. */
export const TOWNSFOLK = new Map(Object.entries({ ...GUESTS, ...BOTS }))
