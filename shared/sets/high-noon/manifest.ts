import { alphabetical, type Manifest } from '../../engine/kit'
import { ROUND_EVENTS } from './deck'
import * as events from './events'
import { ghostTown } from './ghost-town'
import { handcuffs } from './handcuffs'
import { newIdentity } from './new-identity'
import { theDaltons } from './the-daltons'

export const highNoon: Manifest = {
  id: 'high-noon',
  cards: alphabetical({ ...events, ghostTown, handcuffs, newIdentity, theDaltons }),
  characters: [],
  bringsBack: true,
  ...ROUND_EVENTS,
}
