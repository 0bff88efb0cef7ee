import {
  brownCard,
  counterOf,
  eventCard,
  gain,
  livingFrom,
  reveal,
  standingRule,
  stock,
  yesOrNo,
  type Manifest,
} from '../../../shared/engine/kit'
import { shoot } from '../../../shared/sets/base/plays'

const panForFlakes = yesOrNo(
  'flood',
  () => true,
  (_, seat) => [gain({ seat, counter: 'flakes', amount: 3 })],
)

const flood = eventCard({
  id: 'flood',
  frames: [panForFlakes],
  arrives: (game, first) => livingFrom(game, first).map((seat) => panForFlakes({ seat })),
  queries: { reach: (reach, { game, owner }) => reach + counterOf(game, owner, 'flakes') },
})

const firstWeather = standingRule({
  id: 'first-weather',
  triggers: { gameBegins: ({ seat }) => (seat === 0 ? [reveal({ seat, from: 'forecast', to: 'weather' })] : []) },
})

export const tinPan: Manifest = {
  id: 'tin-pan',
  cards: [
    brownCard({ id: 'frying-pan', purpose: 'attack', faces: ['2S', '3S'], play: shoot(1) }),
    flood,
    eventCard({ id: 'drought' }),
  ],
  characters: [],
  rules: [firstWeather],
  zones: [
    { id: 'forecast', seen: 'top' },
    { id: 'weather', seen: 'all', inForce: true },
  ],
  counters: ['flakes'],
  setUp: (game) => stock(game, 'forecast', ['drought/-', 'flood/-']),
}
