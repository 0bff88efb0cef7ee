import { circle, line, smallCard, type PortraitSpec } from '../../../../renderer/art/kit'

// prettier-ignore
export const portraits: Record<string, PortraitSpec> = {
  'big-spencer': {
    skin: 'olive', jaw: 'round', width: 1.26, nose: 'broad', mood: 'stern', beard: 'full',
    hair: ['curls', 'coal'], neck: ['braces', 'brown'], coat: 'sand', back: ['burst', 'orange'],
  },
  'flint-westwood': {
    skin: 'peach', jaw: 'sharp', mood: 'stern', beard: 'stubble', extra: 'cigar',
    hat: ['gambler', 'brown', 'tan'], hair: ['short', 'tan'], neck: ['poncho', 'sand'], coat: 'sage', back: ['sun', 'ginger'],
  },
  'gary-looter': {
    skin: 'fair', jaw: 'square', mood: 'sly', beard: 'pencil',
    hat: ['bowler', 'plum', 'gold'], hair: ['short', 'grey'], neck: ['bow', 'wine'], coat: 'teal', back: ['bands', 'rose'],
    own: [smallCard('C', 42, 168, -24), smallCard('D', 56, 174, -2)],
  },
  'greygory-deck': {
    skin: 'bronze', jaw: 'sharp', mood: 'calm', beard: 'goatee',
    hat: ['topper', 'grey', 'plum'], hair: ['long', 'grey'], neck: ['cravat', 'plum'], coat: 'lead', back: ['rays', 'wine'],
    own: [smallCard('S', 86, 40, -12), smallCard('H', 112, 40, 12)],
  },
  'john-pain': {
    skin: 'peach', jaw: 'square', width: 1.1, mood: 'glum', extra: 'plaster',
    hat: ['stetson', 'sand', 'coal'], hair: ['short', 'brown'], neck: ['bandana', 'denim'], coat: 'rose', back: ['mesa', 'red'],
  },
  'lee-van-kliff': {
    skin: 'olive', jaw: 'sharp', width: 0.92, nose: 'hook', mood: 'sly', beard: 'horseshoe', extra: 'pipe',
    hat: ['gambler', 'night', 'lead'], hair: ['short', 'grey'], neck: ['cravat', 'coal'], coat: 'night', back: ['burst', 'gold'],
  },
  'teren-kill': {
    skin: 'peach', mood: 'grin', beard: 'stubble', extra: 'straw',
    hat: ['slouch', 'paper', 'tan'], hair: ['mop', 'gold'], neck: ['braces', 'tan'], coat: 'rose', back: ['sun', 'sky'],
  },
  'youl-grinner': {
    skin: 'bronze', jaw: 'square', mood: 'grin',
    hair: ['bald', 'coal'], neck: ['bolo', 'lead'], coat: 'night', back: ['rays', 'red'],
    own: [line(circle(62, 122, 6), 5.5), line(circle(62, 122, 6), 2.5, 'gold')],
  },
}
