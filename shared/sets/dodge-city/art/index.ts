import icons from '@generated/icons/dodge-city'
import { bullet, flash, placed, plain, sights, staged, type SetArt } from '../../../../renderer/art/kit'
import { portraits } from './portraits'
import { bible, canCan, derringer, pepperbox, plate, tallHat, wingedLetter } from './silhouettes'

export default {
  cards: {
    binocular: plain(icons.binoculars),
    hideout: plain(icons.woodCabin),
    dodge: staged(icons.sprint, placed(icons.sprint, 50, 62, 84), bullet(70, 8, -6)),
    punch: plain(icons.punchBlast),
    springfield: staged(icons.musket, placed(icons.musket, 48, 50, 104), sights(80, 74)),
    brawl: staged(icons.brokenBottle, flash(70, 28, 44), placed(icons.brokenBottle, 44, 58, 86)),
    'rag-time': plain(icons.grandPiano),
    tequila: staged(icons.agave, placed(icons.agave, 44, 46, 94), placed(icons.glassShot, 82, 80, 44)),
    whisky: plain(icons.brandyBottle),
    bible: plain(bible),
    'iron-plate': plain(plate),
    sombrero: staged(icons.sombrero, placed(icons.sombrero, 50, 54, 112, -10)),
    'ten-gallon-hat': plain(tallHat),
    canteen: plain(icons.waterFlask),
    'can-can': plain(canCan),
    conestoga: plain(icons.oldWagon),
    'pony-express': staged(wingedLetter, placed(wingedLetter, 50, 54, 98, -8)),
    derringer: staged(derringer, placed(derringer, 50, 56, 88, -10)),
    knife: plain(icons.bowieKnife),
    pepperbox: staged(pepperbox, placed(pepperbox, 50, 54, 98, -14)),
    'buffalo-rifle': staged(icons.bison, placed(icons.bison, 54, 38, 92), placed(icons.musket, 50, 86, 86, 42)),
    howitzer: plain(icons.pirateCannon),
  },
  portraits,
} satisfies SetArt
