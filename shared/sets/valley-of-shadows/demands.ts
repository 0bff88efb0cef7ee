import {
  afterUninterrupted,
  brownCard,
  cardsInHand,
  changed,
  damage,
  DISCARD,
  drawTo,
  faceOf,
  field,
  frameKind,
  given,
  handOf,
  hasHand,
  livingFrom,
  moveCards,
  OFFER,
  onEach,
  opponentsOf,
  takeTheHit,
  uninterrupted,
  type Action,
  type CardId,
  type Effects,
  type GameContext,
  type Question,
  type Seat,
} from '../../engine/kit'
import { escapesFrom } from './windows'

// The cards that go round the table and ask each player for hand cards.

const demand = { by: field.seat }

const asking = (game: GameContext, seat: Seat, source: string, by: Seat): Question | undefined =>
  hasHand(game, seat) ? { kind: source, shape: 'cards', source, by } : undefined

export const anyHandCard = (game: GameContext, seat: Seat): Action[] =>
  cardsInHand(game, seat).map((card) => ({ verb: 'discard', card }))

export const forfeit = (game: GameContext, seat: Seat, cards: readonly CardId[]): void =>
  moveCards(game, cards, { why: 'forfeit', from: handOf(seat), to: DISCARD })

const robbed = frameKind('bandidos', demand, {
  ask: {
    question(game, { seat, by }) {
      const question = asking(game, seat, 'bandidos', by)
      return question && { ...question, shape: 'answer' }
    },
    actions(game, { seat, by }) {
      const from = [...cardsInHand(game, seat)]
      const pay = { count: Math.min(2, from.length), from }
      return [
        { verb: 'discard', pay },
        ...escapesFrom(game, seat, 'bandidos', 'bandidos', by),
        takeTheHit(game, seat, 1),
      ]
    },
    answer: (game, { seat }, { pay }) => forfeit(game, seat, given(pay)),
    afterOffer: () => [],
  },
  resolve: (_, { seat, by }) => [damage({ seat, amount: 1, source: 'bandidos', by: by === seat ? undefined : by })],
})

export const bandidos = brownCard({
  id: 'bandidos',
  purpose: 'attack',
  faces: ['QD'],
  frames: [robbed],
  play: {
    effect(context) {
      const { game, player: by } = context
      return onEach(context, [...opponentsOf(game, by), by], (seat) => robbed({ seat, by }))
    },
  },
})

const swept = frameKind('tornado', demand, {
  ask: {
    question: (game, { seat, by }) => asking(game, seat, 'tornado', by),
    actions: (game, { seat, by }) => [...anyHandCard(game, seat), ...escapesFrom(game, seat, 'tornado', 'tornado', by)],
    answer(game, { seat }, { card }) {
      forfeit(game, seat, [given(card)])
      drawTo(game, handOf(seat), 2, 'draw')
    },
    afterOffer: () => [],
  },
  resolve: (game, { seat }) => void drawTo(game, handOf(seat), 2, 'draw'),
})

export const tornado = brownCard({
  id: 'tornado',
  purpose: 'draw',
  faces: ['AC'],
  frames: [swept],
  play: {
    effect: ({ game, player: by }) =>
      livingFrom(game, by).flatMap((seat) =>
        seat === by ? uninterrupted(swept({ seat, by })) : [swept({ seat, by })],
      ),
  },
})

/** A card that was laid face down stays in its hand until all are shown. */
const showLaid = frameKind(
  'poker-card',
  { card: field.id },
  {
    resolve(game, { seat, card }) {
      game.state.offerSeenBy = undefined
      if (cardsInHand(game, seat).includes(card))
        moveCards(game, [card], { why: 'offer', from: handOf(seat), to: OFFER })
    },
  },
)

const lay = frameKind('poker', demand, {
  ask: {
    question: (game, { seat, by }) => asking(game, seat, 'poker', by),
    actions: (game, { seat, by }) => [...anyHandCard(game, seat), ...escapesFrom(game, seat, 'poker', 'poker', by)],
    answer: (game, { seat }, { card }) => afterUninterrupted(game, [showLaid({ seat, card: given(card) })]),
    afterOffer: () => [],
  },
})

const hasAce = ({ state }: GameContext) => state.offer.some((card) => faceOf(card).rank === 'A')

const takePot = frameKind(
  'poker-pot',
  { left: field.count },
  {
    ask: {
      question: (game, { left }) =>
        left > 0 && game.state.offer.length > left && !hasAce(game)
          ? { kind: 'poker-pot', shape: 'cards', source: 'poker' }
          : undefined,
      actions: ({ state }) => state.offer.map((card) => ({ verb: 'pick', card })),
      answer(game, frame, { card }, seat) {
        moveCards(game, [given(card)], { why: 'pick', from: OFFER, to: handOf(seat) })
        return [changed(frame, { left: frame.left - 1 })]
      },
    },
    resolve(game, { seat, left }) {
      const isWon = left > 0 && !hasAce(game)
      moveCards(game, game.state.offer, {
        why: isWon ? 'pick' : 'forfeit',
        from: OFFER,
        to: isWon ? handOf(seat) : DISCARD,
      })
    },
  },
)

const dealIn = frameKind(
  'poker-opens',
  {},
  {
    resolve(game, { seat: by }): Effects {
      const [first, ...others] = opponentsOf(game, by).map((seat) => lay({ seat, by }))
      return first ? [...uninterrupted(first, ...others), takePot({ seat: by, left: 2 })] : []
    },
  },
)

export const poker = brownCard({
  id: 'poker',
  purpose: 'take',
  faces: ['JH'],
  frames: [dealIn, lay, showLaid, takePot],
  play: { effect: ({ player }) => [dealIn({ seat: player })] },
})
