import icons from '@generated/icons/gold-rush'
import {
  flat,
  line,
  placed,
  plain,
  shape,
  sparkle,
  staged,
  transformed,
  type Drawing,
  type SetArt,
} from '../../../../renderer/art/kit'
import { portraits } from './portraits'
import { cartridgeBelt, fourLeaves, pan, peacePipe } from './silhouettes'

const NUGGET: Drawing = [
  shape('M8 58 26 22l40-8 26 26-6 34-42 14Z', 'gold', 7),
  flat('M48 54 88 42l-5 30-37 12Z', 'ginger', 0.55),
  flat('M29 27l35-8-17 31-32 6Z', 'cream', 0.75),
  line('M8 58 26 22l40-8 26 26-6 34-42 14Z', 7),
]

const nugget = (x: number, y: number, size: number): Drawing =>
  transformed(`translate(${x} ${y}) scale(${size / 100}) translate(-50 -50)`, NUGGET)

export default {
  cards: {
    'shot-glass': staged(icons.glassShot, placed(icons.glassShot, 52, 54, 88)),
    bottle: staged(icons.beerBottle, placed(icons.beerBottle, 52, 52, 102, 18)),
    pardner: staged(icons.highFive, placed('western-hat', 66, 34, 74, 14), placed('western-hat', 40, 70, 86, -10)),
    rhum: staged(icons.cellarBarrels, placed(icons.cellarBarrels, 52, 54, 92)),
    'union-pacific': staged(icons.railRoad, placed(icons.railRoad, 52, 54, 92)),
    'gold-rush-card': staged(
      icons.goldStack,
      placed(icons.goldStack, 50, 52, 94),
      nugget(22, 88, 30),
      nugget(80, 86, 36),
    ),
    boots: staged(icons.cowboyBoot, placed(icons.cowboyBoot, 54, 52, 92)),
    calumet: staged(peacePipe, placed(peacePipe, 52, 56, 104, -14)),
    'gold-pan': staged(pan, placed(pan, 50, 58, 104), nugget(44, 50, 30), nugget(66, 54, 20), sparkle(80, 22, 12)),
    'gun-belt': staged(cartridgeBelt, placed(cartridgeBelt, 50, 58, 106, -12)),
    horseshoe: staged(icons.horseshoe, placed(icons.horseshoe, 52, 54, 90)),
    'lucky-charm': staged(fourLeaves, placed(fourLeaves, 52, 56, 100, 10), nugget(53, 50, 22)),
    pickaxe: plain(icons.warPick),
    rucksack: staged(icons.backpack, placed(icons.backpack, 52, 54, 92)),
    wanted: staged(icons.wantedReward, placed(icons.wantedReward, 54, 54, 90, 5)),
  },
  portraits,
  counters: { gold: NUGGET },
  primer: ['gold', 'pickaxe', 'horseshoe'],
} satisfies SetArt
