import { isCard, type KnownCard } from '@shared/sets/facts'
import { box, circle, flat, line, shape, star, transformed, type Drawing } from './drawing'
import { cutOut, type IconName } from './icons'

export interface CardArt {
  /** Stands for the card where there is room for one colour only. */
  icon: IconName
  /** The picture on the card, on a 100 × 100 grid. */
  figure: Drawing
}

const plain = (icon: IconName, ...over: Drawing[]): CardArt => ({ icon, figure: [cutOut(icon), over] })
const staged = (icon: IconName, ...figure: Drawing[]): CardArt => ({ icon, figure })

/** An icon with its centre at (x, y). Its paper margin stays the same at any size. */
const placed = (icon: IconName, x: number, y: number, size: number, degrees = 0, ...over: Drawing[]): Drawing =>
  transformed(
    `translate(${x} ${y}) rotate(${degrees}) scale(${size / 100}) translate(-50 -50)`,
    cutOut(icon, 390 / size),
    over,
  )

const flash = (x: number, y: number, radius: number): Drawing => [
  shape(star(x, y, radius, radius * 0.46, 10, 0.3), 'gold', 2),
  flat(star(x, y, radius * 0.54, radius * 0.24, 10, 0.3), 'cream'),
]

const bullet = (x: number, y: number, degrees: number): Drawing =>
  transformed(
    `translate(${x} ${y}) rotate(${degrees})`,
    flat('M-74 0 4-5V5Z', 'paper'),
    shape(box(0, -7, 18, 14), 'gold', 2),
    shape('M18-7q11 0 17 7q-6 7-17 7Z', 'paper', 2),
  )

const sights = (x: number, y: number): Drawing => [
  shape(circle(x, y, 14), 'gold', 2.5),
  line(`M${x} ${y - 19}v13m0 12v13M${x - 19} ${y}h13m12 0h13`),
]

const CARD_ART: Record<KnownCard, CardArt> = {
  bang: staged('gunshot', flash(82, 22, 35), placed('revolver', 39, 63, 98, -32)),
  missed: staged('western-hat', placed('western-hat', 49, 68, 104, -14), bullet(68, 16, -14)),
  beer: plain('beer-stein'),
  saloon: plain('saloon-doors'),
  stagecoach: plain('coach'),
  'wells-fargo': staged('strongbox', placed('strongbox', 50, 52, 92)),
  'general-store': plain('shop'),
  panic: plain('snatch'),
  'cat-balou': plain('cat'),
  gatling: staged('gatling', flash(98, 32, 22), placed('gatling', 46, 54, 94)),
  indians: plain('arrow-cluster'),
  duel: plain('crossed-pistols'),
  barrel: plain('barrel'),
  scope: staged('spyglass', placed('spyglass', 53, 54, 94)),
  mustang: staged('horse', placed('horse', 49, 50, 112, -8)),
  jail: plain('window-bars'),
  dynamite: plain('dynamite'),
  volcanic: staged('bullets', placed('bullets', 46, 48, 94)),
  schofield: staged('cowboy-holster', placed('cowboy-holster', 50, 50, 94)),
  remington: staged('sawed-off-shotgun', placed('sawed-off-shotgun', 48, 48, 104)),
  'rev-carabine': staged('carbine', placed('carbine', 50, 42, 112, -18)),
  winchester: staged('lever-rifle', placed('lever-rifle', 48, 48, 114, -42, flat(box(27, 41, 18, 10), 'gold'))),

  binocular: plain('binoculars'),
  hideout: plain('wood-cabin'),
  dodge: staged('sprint', placed('sprint', 50, 62, 84), bullet(70, 8, -6)),
  punch: plain('punch-blast'),
  springfield: staged('musket', placed('musket', 48, 50, 104), sights(80, 74)),
  brawl: staged('broken-bottle', flash(70, 28, 44), placed('broken-bottle', 44, 58, 86)),
  'rag-time': plain('grand-piano'),
  tequila: staged('agave', placed('agave', 44, 46, 94), placed('glass-shot', 82, 80, 44)),
  whisky: plain('brandy-bottle'),
  bible: plain('bible'),
  'iron-plate': plain('plate'),
  sombrero: staged('sombrero', placed('sombrero', 50, 54, 112, -10)),
  'ten-gallon-hat': plain('tall-hat'),
  canteen: plain('water-flask'),
  'can-can': plain('can-can'),
  conestoga: plain('old-wagon'),
  'pony-express': staged('winged-letter', placed('winged-letter', 50, 54, 98, -8)),
  derringer: staged('derringer', placed('derringer', 50, 56, 88, -10)),
  knife: plain('bowie-knife'),
  pepperbox: staged('pepperbox', placed('pepperbox', 50, 54, 98, -14)),
  'buffalo-rifle': staged('bison', placed('bison', 54, 38, 92), placed('musket', 50, 86, 86, 42)),
  howitzer: plain('pirate-cannon'),
}

/** A card from a newer version gets a question mark. */
export const cardArt = (kind: string): CardArt => (isCard(kind) ? CARD_ART[kind] : plain('unknown'))
