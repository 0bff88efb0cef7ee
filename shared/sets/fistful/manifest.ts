import { alphabetical, type Manifest } from '../../engine/kit'
import { ROUND_EVENTS } from '../high-noon/deck'
import * as drawing from './drawing'
import * as events from './events'
import { lawOfTheWest } from './law-of-the-west'
import * as shooting from './shooting'

export const fistful: Manifest = {
  id: 'fistful',
  cards: alphabetical({ ...drawing, ...events, ...shooting, lawOfTheWest }),
  characters: [],
  bringsBack: true,
  ...ROUND_EVENTS,
}
