import { alphabetical, type Manifest } from '../../engine/kit'
import * as characters from './characters'
import { dorothyRage } from './dorothy-rage'
import * as events from './events'
import { gag, gagPenalty } from './gag'
import { greygoryDeck, pairGoesBack } from './greygory-deck'
import { ladyRose, passedOver } from './lady-rose'
import { leeVanKliff } from './lee-van-kliff'
import { cardCount, missSusanna } from './miss-susanna'
import { IN_FORCE, NEXT, setUp, showDeck } from './show'

export const wildWestShow: Manifest = {
  id: 'wild-west-show',
  cards: alphabetical({ ...events, dorothyRage, gag, ladyRose, missSusanna }),
  characters: alphabetical({ ...characters, greygoryDeck, leeVanKliff }),
  rules: [showDeck, gagPenalty, passedOver, cardCount, pairGoesBack],
  characterRules: [pairGoesBack],
  zones: [NEXT, IN_FORCE],
  bringsBack: true,
  setUp,
}
