/** Names from other editions, and common spellings, by which the reference finds things in any language. */
export const ALIASES: Record<string, string[]> = {
  scope: ['Appaloosa'],
  'rev-carabine': ['Carbine'],
  binocular: ['Binoculars'],
  whisky: ['Whiskey'],
  'doc-holyday': ['Doc Holliday'],
  'calamity-janet': ['Calamity Jane'],
  deputy: ['Vice'],
}
