import { SET_IDS } from '../../../shared/sets/facts'

const seats = [
  {
    role: 'sheriff',
    character: 'calamity-janet',
    hand: ['bang', 'stagecoach', 'cat-balou'],
    inPlay: ['schofield', 'boots'],
    gold: 3,
  },
  { role: 'outlaw', character: 'colorado-bill', hand: ['beer'], inPlay: ['barrel', 'horseshoe', 'gun-belt'], gold: 12 },
  { role: 'deputy', character: 'big-spencer', hand: ['saved'], inPlay: ['jail', 'dynamite'] },
  { role: 'renegade', character: 'johnny-kisch', dead: true },
  { role: 'outlaw', character: 'jacky-murieta', life: 2, hand: ['panic'], inPlay: ['winchester', 'mustang'], gold: 2 },
  { role: 'deputy', character: 'kit-carlson', hand: ['missed'], inPlay: ['bounty'], gold: 1 },
  { role: 'renegade', character: 'teren-kill', life: 1, hand: ['duel'] },
  { role: 'outlaw', character: 'madam-yto', hand: ['bang'], inPlay: ['rattlesnake'], gold: 5 },
]

/** Eight seats with every set on. The Sheriff is to play, under two events and beside the shop. */
export const EVERY_SET = {
  seats,
  sets: SET_IDS,
  options: { shadows: true },
  event: 'shootout',
  events: ['the-doctor', 'ghost-town', 'high-noon-event'],
  show: 'miss-susanna',
  shows: ['sacagaway', 'wild-west-show-event'],
  shop: ['shot-glass', 'rucksack', 'pickaxe'],
}

/** The same table one move before a new round, which `7 end` begins. */
export const ROUND_ENDING = { ...EVERY_SET, turn: 7, show: 'showdown' }
