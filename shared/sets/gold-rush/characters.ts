import {
  anyLegal,
  cardsAt,
  cardsInHand,
  character,
  check,
  described,
  DISCARD,
  draw,
  extraTurn,
  frameKind,
  gain,
  given,
  handOf,
  isTurnOf,
  momentOf,
  moveCards,
  moveOf,
  onTable,
  perform,
  playerAt,
  timesPlayed,
  type CardId,
  type Effects,
  type GameContext,
  type Seat,
} from '../../engine/kit'
import { beer } from '../base/brown-cards'
import { shoot } from '../base/plays'
import { GOLD_FOR_WOUNDS, PAN_FOR_CARDS } from './black-goods'
import { costing, discardGoods, GOLD, PURCHASE, TURNED_UP, turnUpGoods, waysToBuy } from './shop'

export const donBell = character({
  id: 'don-bell',
  life: 4,
  triggers: {
    turnEnds({ game, seat }) {
      const { extra, again, returned } = game.state.turn
      const isLeaving = returned === seat && playerAt(game, seat).ghost
      if (extra || again || isLeaving) return
      const source = 'don-bell'
      return [
        check({
          seat,
          source,
          pattern: { suit: 'H', or: 'D' },
          feared: false,
          onMatch: [extraTurn({ seat, source })],
          otherwise: [],
        }),
      ]
    },
  },
})

const justDrawn = (game: GameContext, seat: Seat): CardId[] =>
  cardsInHand(game, seat).filter((card) => game.state.turn.draw?.cards.includes(card))

function tradeIn(game: GameContext, seat: Seat, cards: CardId[]): Effects {
  moveCards(game, cards, { why: 'pay', from: handOf(seat), to: DISCARD })
  return [gain({ seat, counter: GOLD, amount: cards.length })]
}

const tradeOne = frameKind(
  'dutch-will',
  {},
  {
    ask: {
      question: (game, { seat }) =>
        justDrawn(game, seat).length > 1 ? { kind: 'dutch-will', shape: 'cards', source: 'dutch-will' } : undefined,
      actions: (game, { seat }) => justDrawn(game, seat).map((card) => ({ verb: 'discard', card })),
      answer: (game, { seat }, { card }) => tradeIn(game, seat, [given(card)]),
    },
    resolve: (game, { seat }) => tradeIn(game, seat, justDrawn(game, seat)),
  },
)

export const dutchWill = character({
  id: 'dutch-will',
  life: 4,
  needsSet: true,
  // It is part of his draw, so it comes before an event that follows the draw.
  priority: -1,
  frames: [tradeOne],
  triggers: { afterDraw: ({ game, seat }) => (justDrawn(game, seat).length > 0 ? [tradeOne({ seat })] : []) },
})

export const jackyMurieta = character({
  id: 'jacky-murieta',
  life: 4,
  needsSet: true,
  use: { ...shoot('reach'), price: costing(2) },
})

const JOSH = 'josh-mccloud'

const waysToUse = (game: GameContext, seat: Seat) =>
  cardsAt(game, onTable(TURNED_UP.id)).flatMap((card) => waysToBuy(game, seat, momentOf(JOSH), card, TURNED_UP))

const useTurnedUp = frameKind(
  JOSH,
  {},
  {
    ask: {
      question(game, { seat }) {
        const ways = waysToUse(game, seat)
        const hasChoice = ways.length > 1 || ways.some(({ play }) => play.aim)
        return hasChoice && anyLegal(ways) ? { kind: JOSH, shape: 'cards', source: JOSH } : undefined
      },
      actions: (game, { seat }) => waysToUse(game, seat),
      afterOffer: () => [],
    },
    resolve(game, { seat }) {
      const way = waysToUse(game, seat).find((each) => !described(each).blocked)
      return way ? perform(way, moveOf(way.action)) : discardGoods(game, TURNED_UP)
    },
  },
)

export const joshMcCloud = character({
  id: JOSH,
  life: 4,
  needsSet: true,
  frames: [useTurnedUp],
  use: {
    purpose: 'gear',
    price: costing(2),
    effect({ game, player }) {
      turnUpGoods(game, TURNED_UP)
      return [useTurnedUp({ seat: player })]
    },
  },
})

export const madamYto = character({
  id: 'madam-yto',
  life: 4,
  watches: { played: ({ owner, kind }) => (kind === beer ? [draw({ seat: owner, count: 1 })] : []) },
})

export const prettyLuzena = character({
  id: 'pretty-luzena',
  life: 4,
  needsSet: true,
  queries: {
    price: (price, { game, owner, verb }) =>
      verb === 'buy' && (!isTurnOf(game, owner) || timesPlayed(game, PURCHASE) === 0) ? price - 1 : price,
  },
})

export const raddieSnake = character({ id: 'raddie-snake', life: 4, needsSet: true, use: PAN_FOR_CARDS })

export const simeonPicos = character({ id: 'simeon-picos', life: 4, needsSet: true, triggers: GOLD_FOR_WOUNDS })
