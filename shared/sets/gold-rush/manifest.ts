import { alphabetical, type Manifest } from '../../engine/kit'
import { BLACK_GOODS } from './black-goods'
import { BROWN_GOODS, rushHealing } from './brown-goods'
import * as characters from './characters'
import { nuggets } from './nuggets'
import { shadows } from './shadows'
import { GOLD, ZONES } from './shop'

export const goldRush: Manifest = {
  id: 'gold-rush',
  cards: [...BROWN_GOODS, ...BLACK_GOODS],
  characters: alphabetical(characters),
  rules: [nuggets, rushHealing],
  variants: [shadows],
  zones: ZONES,
  counters: [GOLD],
}
