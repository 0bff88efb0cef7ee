import { box, dot, flat, line, shape, type PortraitSpec } from '../../../../renderer/art/kit'

// prettier-ignore
export const portraits: Record<string, PortraitSpec> = {
  'don-bell': {
    skin: 'olive', jaw: 'round', width: 1.08, mood: 'calm', beard: 'handlebar',
    hat: ['sombrero', 'wine', 'gold'], hair: ['short', 'paper'], neck: ['cravat', 'gold'], coat: 'coal', back: ['bands', 'sky'],
    own: [dot(148, 192, 4, 'gold', 2), shape('M134 190q5-4 5-14a9 9 0 0 1 18 0q0 10 5 14Z', 'gold', 2.5)],
  },
  'dutch-will': {
    skin: 'fair', jaw: 'square', mood: 'sly', beard: 'curtain', extra: 'pipe',
    hat: ['cap', 'denim', 'coal'], hair: ['mop', 'orange'], neck: ['bandana', 'orange'], coat: 'grey', back: ['sun', 'sage'],
  },
  'jacky-murieta': {
    skin: 'bronze', jaw: 'sharp', mood: 'stern', beard: 'pencil',
    hat: ['gambler', 'red', 'gold'], hair: ['waves', 'night'], neck: ['bandolier', 'coal'], coat: 'paper', back: ['mesa', 'teal'],
  },
  'josh-mccloud': {
    skin: 'peach', nose: 'broad', mood: 'wink', beard: 'long',
    hat: ['bowler', 'tan', 'brown'], hair: ['mop', 'ginger'], neck: ['braces', 'coal'], coat: 'sage', back: ['rays', 'denim'],
    own: [flat('M100 48 62 0h76Z', 'cream', 0.45), dot(100, 48, 12, 'brass', 2.5), dot(100, 48, 6.5, 'cream', 1.5)],
  },
  'madam-yto': {
    skin: 'fair', jaw: 'fine', nose: 'small', mood: 'calm', madeUp: true,
    hair: ['bun', 'night'], neck: ['ruff', 'gold'], coat: 'red', back: ['sun', 'teal'],
    own: [line('M68 18l18 12m28 0 20-14', 6), line('M68 18l18 12m28 0 20-14', 2.5, 'gold'), dot(135, 15, 5, 'red', 2)],
  },
  'pretty-luzena': {
    skin: 'umber', jaw: 'fine', nose: 'small', mood: 'wink', madeUp: true, extra: 'hoops',
    hat: ['gambler', 'rose', 'cream'], hair: ['curls', 'brown'], neck: ['choker', 'teal'], coat: 'sky', back: ['burst', 'gold'],
  },
  'raddie-snake': {
    skin: 'peach', jaw: 'sharp', width: 0.88, nose: 'hook', mood: 'sly', beard: 'stubble',
    hat: ['topper', 'coal', 'sage'], hair: ['long', 'grey'], neck: ['bolo', 'sage'], coat: 'plum', back: ['bands', 'ginger'],
    own: [line('M72 64q14 8 28-2t28 0q16 0 14-16t10-14', 10), line('M72 64q14 8 28-2t28 0q16 0 14-16t10-14', 5.5, 'sage'), dot(154, 32, 7, 'sage', 2.5), dot(155, 30, 1.5, 'ink'), line('M161 33l8 2', 2, 'red')],
  },
  'simeon-picos': {
    skin: 'bronze', jaw: 'round', width: 1.06, mood: 'grin', beard: 'chops', extra: 'patch',
    hat: ['headband', 'gold', 'brown'], hair: ['mop', 'paper'], neck: ['braces', 'red'], coat: 'teal', back: ['mesa', 'wine'],
    own: shape(box(102, 130, 7, 7), 'gold', 1.2),
  },
}
