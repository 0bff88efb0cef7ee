import icons from '@generated/icons/high-noon'
import {
  circle,
  dot,
  flash,
  line,
  pip,
  placed,
  plain,
  setIn,
  sparkle,
  staged,
  times,
  transformed,
  type SetArt,
} from '../../../../renderer/art/kit'
import { paintedPhantom, phantom } from './silhouettes'

const struckOut = (x: number, y: number) => [
  line(circle(x, y, 17) + `M${x - 12} ${y - 12}l24 24`, 7, 'paper'),
  line(circle(x, y, 17) + `M${x - 12} ${y - 12}l24 24`, 4, 'red'),
]

export default {
  cards: {
    blessing: setIn(
      'town-day',
      staged(icons.dove, placed(icons.dove, 50, 46, 92), pip('H', 14, 80, 24, -14), pip('H', 88, 78, 28, 12)),
    ),
    curse: setIn(
      'graves-night',
      staged(icons.raven, placed(icons.raven, 52, 50, 98), pip('S', 14, 28, 26, -14), pip('S', 88, 74, 24, 12)),
    ),
    'ghost-town': setIn(
      'town-night',
      staged(
        phantom,
        transformed('translate(111 20) scale(-0.47 0.47) rotate(-8)', paintedPhantom('coal', 'plum')),
        transformed('translate(-14 16) scale(0.66) rotate(-6)', paintedPhantom('tan', 'red')),
      ),
    ),
    'gold-rush-event': setIn(
      'desert-day',
      staged(
        icons.mineWagon,
        placed(icons.mineWagon, 50, 56, 90, -8),
        sparkle(18, 14, 12),
        sparkle(52, 6, 9),
        sparkle(84, 12, 13),
      ),
    ),
    handcuffs: setIn('town-day', plain(icons.handcuffs)),
    hangover: setIn('town-day', plain(icons.knockout)),
    'high-noon-event': setIn(
      'town-day',
      staged(
        icons.clockTower,
        placed(icons.clockTower, 50, 49, 108),
        dot(50, 44, 15, 'cream', 3),
        line('M50 45V33', 3, 'red'),
        dot(50, 45, 2.6, 'ink'),
      ),
    ),
    'new-identity': setIn(
      'town-night',
      staged(icons.dominoMask, placed(icons.dominoMask, 50, 72, 84), placed('western-hat', 50, 30, 100)),
    ),
    shootout: setIn(
      'town-day',
      staged(icons.reloadGunBarrel, flash(82, 20, 26), placed(icons.reloadGunBarrel, 48, 52, 88)),
    ),
    'the-daltons': setIn(
      'desert-night',
      staged(
        'bandit',
        times(3, (brother) => placed('bandit', 76 - brother * 30, 34 + brother * 18, 62 - brother * 8)),
      ),
    ),
    'the-doctor': setIn(
      'town-day',
      staged(icons.stethoscope, placed(icons.stethoscope, 46, 50, 96), pip('H', 84, 22, 28, 12)),
    ),
    'the-reverend': setIn(
      'town-day',
      staged(
        icons.prayer,
        placed(icons.prayer, 42, 48, 92),
        dot(82, 78, 17, 'paper'),
        placed(icons.beerStein, 82, 78, 25),
        struckOut(82, 78),
      ),
    ),
    'the-sermon': setIn('desert-day', plain(icons.church)),
    thirst: setIn('desert-day', plain(icons.desertSkull)),
    'train-arrival': setIn('town-day', plain(icons.steamLocomotive)),
  },
  primer: ['the-sermon', 'ghost-town'],
} satisfies SetArt
