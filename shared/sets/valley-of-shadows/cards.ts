import {
  blueCard,
  brownCard,
  cardsInHand,
  check,
  damage,
  draw,
  frameKind,
  given,
  playerAt,
  weapon,
  type Aim,
} from '../../engine/kit'
import { bang } from '../base/brown-cards'
import { healYourself } from '../base/plays'
import { anyHandCard, forfeit } from './demands'

export const lastCall = brownCard({ id: 'last-call', purpose: 'heal', faces: ['8D'], play: healYourself(1) })

const onAnyone: Aim = { orSelf: true, warning: ({ player }, target) => (target === player ? 'yourself' : undefined) }

export const bounty = blueCard({
  id: 'bounty',
  purpose: 'trap',
  faces: ['9C'],
  aim: onAnyone,
  // After a Shotgun.
  priority: 1,
  triggers: { hit: ({ source, by }) => (source === bang.id ? [draw({ seat: by, count: 1, why: 'reward' })] : []) },
})

export const rattlesnake = blueCard({
  id: 'rattlesnake',
  purpose: 'trap',
  faces: ['7H'],
  aim: onAnyone,
  // After a Jail.
  priority: 1,
  triggers: {
    captivityCheck({ seat }) {
      const source = 'rattlesnake'
      return [
        check({
          seat,
          source,
          pattern: { suit: 'S' },
          feared: true,
          onMatch: [damage({ seat, amount: 1, source })],
          otherwise: [],
        }),
      ]
    },
  },
})

export const lemat = weapon({
  id: 'lemat',
  faces: ['4D'],
  reach: 1,
  standIns: [{ as: bang.id, when: ({ moment }) => moment.name === 'play' }],
})

const dropCard = frameKind(
  'shotgun',
  {},
  {
    ask: {
      question: (game, { seat }) =>
        cardsInHand(game, seat).length > 1 ? { kind: 'shotgun', shape: 'cards', source: 'shotgun' } : undefined,
      actions: (game, { seat }) => anyHandCard(game, seat),
      answer: (game, { seat }, { card }) => forfeit(game, seat, [given(card)]),
    },
    resolve: (game, { seat }) => forfeit(game, seat, cardsInHand(game, seat)),
  },
)

export const shotgun = weapon({
  id: 'shotgun',
  faces: ['KS'],
  reach: 1,
  frames: [dropCard],
  watches: {
    hit: ({ game, owner, seat, by }) => (by === owner && !playerAt(game, seat).dead ? [dropCard({ seat })] : []),
  },
})
