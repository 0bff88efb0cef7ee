import { brownCard, type Manifest } from '../../../shared/engine/kit'
import { shoot } from '../../../shared/sets/base/plays'

export const tinPan: Manifest = {
  id: 'tin-pan',
  cards: [brownCard({ id: 'frying-pan', purpose: 'attack', faces: ['2S', '3S'], play: shoot(1) })],
  characters: [],
  modes: [],
}
