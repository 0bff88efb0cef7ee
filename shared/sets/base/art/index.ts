import icons from '@generated/icons/base'
import { box, bullet, flash, flat, placed, plain, staged, type SetArt } from '../../../../renderer/art/kit'
import { portraits } from './portraits'
import { samples } from './samples'
import { carbine, coach, gatling, horse, leverRifle } from './silhouettes'

export default {
  cards: {
    bang: staged(icons.gunshot, flash(82, 22, 35), placed(icons.revolver, 39, 63, 98, -32)),
    missed: staged('western-hat', placed('western-hat', 49, 68, 104, -14), bullet(68, 16, -14)),
    beer: plain(icons.beerStein),
    saloon: plain(icons.saloonDoors),
    stagecoach: plain(coach),
    'wells-fargo': staged(icons.strongbox, placed(icons.strongbox, 50, 52, 92)),
    'general-store': plain(icons.shop),
    panic: plain(icons.snatch),
    'cat-balou': plain(icons.cat),
    gatling: staged(gatling, flash(98, 32, 22), placed(gatling, 46, 54, 94)),
    indians: plain(icons.arrowCluster),
    duel: plain(icons.crossedPistols),
    barrel: plain(icons.barrel),
    scope: staged(icons.spyglass, placed(icons.spyglass, 53, 54, 94)),
    mustang: staged(horse, placed(horse, 49, 50, 112, -8)),
    jail: { ...plain(icons.windowBars), onPortrait: 'bars' },
    dynamite: { ...plain(icons.dynamite), onPortrait: 'fuse' },
    volcanic: staged(icons.bullets, placed(icons.bullets, 46, 48, 94)),
    schofield: staged(icons.cowboyHolster, placed(icons.cowboyHolster, 50, 50, 94)),
    remington: staged(icons.sawedOffShotgun, placed(icons.sawedOffShotgun, 48, 48, 104)),
    'rev-carabine': staged(carbine, placed(carbine, 50, 42, 112, -18)),
    winchester: staged(leverRifle, placed(leverRifle, 48, 48, 114, -42, flat(box(27, 41, 18, 10), 'gold'))),
  },
  portraits,
  samples,
} satisfies SetArt
