import { alphabetical, type Manifest } from '../../engine/kit'
import * as blue from './blue-cards'
import * as brown from './brown-cards'
import * as characters from './characters'
import { classic } from './classic'
import * as drawingCharacters from './drawing-characters'
import { generalStore } from './general-store'
import { duel, indians } from './indians-and-duel'

export const base: Manifest = {
  id: 'base',
  version: 1,
  cards: [
    ...[brown.bang, brown.missed, brown.beer, brown.saloon, brown.stagecoach],
    ...[brown.wellsFargo, generalStore, brown.panic, brown.catBalou, brown.gatling, indians, duel],
    ...[blue.barrel, blue.scope, blue.mustang, blue.jail, blue.dynamite],
    ...[blue.volcanic, blue.schofield, blue.remington, blue.revCarabine, blue.winchester],
  ],
  characters: alphabetical({ ...characters, ...drawingCharacters }),
  modes: [classic],
}
