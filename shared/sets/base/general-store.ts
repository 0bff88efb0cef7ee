import {
  brownCard,
  frameKind,
  given,
  handOf,
  living,
  livingFrom,
  moveCards,
  OFFER,
  turnUp,
  uninterrupted,
  type CardId,
  type Effects,
  type Seat,
  type GameContext,
} from '../../engine/kit'

function pick(game: GameContext, seat: Seat, cards: CardId[]): Effects {
  moveCards(game, cards, { why: 'pick', from: OFFER, to: handOf(seat) })
  return []
}

const storePick = frameKind(
  'store-pick',
  {},
  {
    ask: {
      question: ({ state }) =>
        state.offer.length > 1 ? { kind: 'store', shape: 'cards', source: 'general-store' } : undefined,
      actions: ({ state, rules }) => state.offer.map((card) => rules.copy(card).pick),
      answer: (game, { seat }, { card }) => pick(game, seat, [given(card)]),
    },
    resolve: (game, { seat }) => pick(game, seat, game.state.offer),
  },
)

const storeOpens = frameKind(
  'store-opens',
  {},
  {
    resolve(game, { seat: first }) {
      turnUp(game, living(game).length)
      return livingFrom(game, first).map((seat) => storePick({ seat }))
    },
  },
)

export const generalStore = brownCard({
  id: 'general-store',
  purpose: 'draw',
  faces: ['9C', 'QS'],
  frames: [storeOpens, storePick],
  play: { effect: ({ player }) => uninterrupted(storeOpens({ seat: player })) },
})
