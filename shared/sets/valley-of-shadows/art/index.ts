import icons from '@generated/icons/valley-of-shadows'
import { dot, flash, pip, placed, plain, sparkle, staged, type SetArt } from '../../../../renderer/art/kit'
import { portraits } from './portraits'
import { twoBarrels } from './silhouettes'

export default {
  cards: {
    aim: plain(icons.deadEye, dot(50, 50, 8, 'red', 2)),
    backfire: staged(icons.returnArrow, flash(20, 74, 26), placed(icons.returnArrow, 56, 50, 88)),
    bandidos: plain(icons.robber),
    bounty: plain(icons.cash, sparkle(84, 16, 12)),
    escape: plain(icons.exitDoor),
    fanning: staged(icons.bulletImpacts, flash(72, 14, 24), flash(90, 52, 24), placed(icons.revolver, 38, 66, 90, -18)),
    ghost: plain(icons.ghost),
    'last-call': plain(icons.ringingBell),
    lemat: staged(twoBarrels, placed(twoBarrels, 52, 44, 100, -16)),
    poker: plain(icons.pokerHand),
    rattlesnake: plain(icons.snake),
    saved: plain(icons.lifeBuoy, pip('H', 50, 51, 26)),
    shotgun: staged(icons.shotgunRounds, placed(icons.shotgunRounds, 46, 46, 90)),
    tomahawk: plain(icons.tomahawk),
    tornado: plain(icons.tornado),
  },
  portraits,
  primer: ['saved', 'ghost'],
} satisfies SetArt
