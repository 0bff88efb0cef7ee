import icons from '@generated/icons/wild-west-show'
import {
  flash,
  pip,
  placed,
  plain,
  setIn,
  smallCard,
  sparkle,
  staged,
  type CardArt,
  type EventInks,
  type SetArt,
} from '../../../../renderer/art/kit'
import { portraits } from './portraits'
import { bigTop } from './silhouettes'

const INKS: EventInks = { frame: '#a12f72', ground: '#f0a3c0', bulbs: true }

const act = (art: CardArt): CardArt => ({ ...art, inks: INKS, setting: 'stage' })

export default {
  cards: {
    'bone-orchard': setIn('graves-night', act(plain(icons.graveyard))),
    'darling-valentine': act(
      staged(icons.loveLetter, placed(icons.loveLetter, 50, 52, 90, -8), pip('H', 88, 14, 24, 14)),
    ),
    'dorothy-rage': act(staged(icons.whip, flash(40, 40, 24), placed(icons.whip, 50, 50, 96))),
    gag: act(plain(icons.silenced)),
    'helena-zontero': act(plain(icons.crystalBall, sparkle(10, 18, 11), sparkle(92, 56, 9))),
    'lady-rose-of-texas': act(plain(icons.rose)),
    'miss-susanna': act(plain(icons.banjo, sparkle(18, 22, 12), sparkle(84, 76, 10))),
    sacagaway: act(
      staged(
        icons.allSeeingEye,
        placed(icons.allSeeingEye, 50, 38, 76),
        smallCard('S', 22, 82, -14),
        smallCard('H', 50, 82, 0),
        smallCard('C', 78, 82, 14),
      ),
    ),
    showdown: act(staged(icons.cardExchange, placed(icons.cardExchange, 50, 50, 92), flash(50, 50, 26))),
    'wild-west-show-event': act(staged(bigTop, placed(bigTop, 50, 48, 104))),
  },
  portraits,
  primer: ['showdown', 'wild-west-show-event'],
} satisfies SetArt
