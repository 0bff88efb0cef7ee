import icons from '@generated/icons/fistful'
import { dot, flash, pip, placed, plain, setIn, smallCard, staged, type SetArt } from '../../../../renderer/art/kit'
import { cylinder, jug } from './silhouettes'

const FAN = (['S', 'H', 'C', 'D', 'S'] as const).map((suit, at) =>
  smallCard(suit, 14 + at * 18, 22 + (at - 2) ** 2 * 3.5, (at - 2) * 17),
)

export default {
  cards: {
    'abandoned-mine': setIn('desert-night', plain(icons.goldMine)),
    ambush: setIn('desert-night', plain(icons.hidden)),
    'blood-brothers': setIn(
      'desert-day',
      staged(icons.shakingHands, placed(icons.shakingHands, 50, 62, 92), pip('H', 50, 14, 30)),
    ),
    'dead-man': setIn('graves-night', plain(icons.raiseZombie)),
    'fistful-of-cards': setIn('town-day', staged(icons.fist, FAN, placed(icons.fist, 50, 68, 70))),
    'hard-liquor': setIn('town-night', plain(jug)),
    lasso: setIn('desert-day', plain(icons.lasso)),
    'law-of-the-west': setIn(
      'town-day',
      staged(icons.lawStar, smallCard('H', 84, 24, 18), placed(icons.lawStar, 46, 54, 90)),
    ),
    peyote: setIn(
      'desert-night',
      staged(icons.cactus, smallCard('H', 12, 72, -16), smallCard('S', 88, 72, 16), placed(icons.cactus, 50, 50, 96)),
    ),
    ranch: setIn('desert-day', plain(icons.ranchGate)),
    ricochet: setIn('town-day', staged(icons.ricochet, placed(icons.ricochet, 50, 50, 90))),
    'russian-roulette': setIn(
      'town-night',
      staged(cylinder, placed(cylinder, 50, 50, 100, 0, dot(50, 23.4, 9, 'gold'), dot(50, 23.4, 3.5, 'brass', 1.5))),
    ),
    sniper: setIn('desert-day', plain(icons.eyeTarget)),
    'the-judge': setIn('town-day', staged(icons.gavel, flash(22, 70, 24), placed(icons.gavel, 52, 48, 92))),
    vendetta: setIn('graves-day', plain(icons.daggerRose)),
  },
  primer: ['sniper', 'fistful-of-cards'],
} satisfies SetArt
