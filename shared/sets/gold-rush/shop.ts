import {
  cardsAt,
  inFrontOf,
  moveCards,
  Offer,
  onTable,
  showEffect,
  shuffled,
  stock,
  tableCard,
  twinInPlay,
  type Ability,
  type Card,
  type CardId,
  type GameContext,
  type Moment,
  type Play,
  type Purpose,
  type Seat,
  type Zone,
} from '../../engine/kit'

export const GOLD = 'gold'
/** What a purchase is counted as among the plays of a turn. */
export const PURCHASE = 'purchase'
const FOR_SALE = 3

export const SHOP: Zone = { id: 'shop', seen: 'all' }
const SHOP_DECK: Zone = { id: 'shopDeck', seen: 'none' }
const SHOP_DISCARD: Zone = { id: 'shopDiscard', seen: 'none' }
/** A card that must be used at once. */
export const TURNED_UP: Zone = { id: 'shopTurnedUp', seen: 'all' }
export const ZONES = [SHOP, SHOP_DECK, SHOP_DISCARD, TURNED_UP]

export const costing = (amount: number) => ({ counter: GOLD, amount })

interface Goods extends Card {
  /** How it is bought: in one way, or in one of several, each named after a kind of card. */
  ways: [mode: string | undefined, Play][]
}

const isGoods = (card: Card): card is Goods => 'ways' in card

type Printed = Ability & { purpose: Purpose; price: number; copies?: number }

export function brownGoods({ play, as = {}, ...card }: Printed & { play?: Play; as?: Record<string, Play> }): Goods {
  const ways: Goods['ways'] = play ? [[undefined, play]] : Object.entries(as)
  return { ...tableCard({ ...card, colour: 'brown', home: SHOP_DISCARD.id }), ways }
}

const KEEP: Play = { blocked: ({ game, player, source }) => twinInPlay(game, player, source) }

export function blackGoods({ play = KEEP, ...card }: Printed & { play?: Play }): Goods {
  return { ...tableCard({ ...card, colour: 'black', home: SHOP_DISCARD.id }), ways: [[undefined, play]] }
}

/** Moves the top card of the shop's deck, if there is one even after a shuffle. */
export function turnUpGoods(game: GameContext, to: Zone): void {
  const discards = cardsAt(game, onTable(SHOP_DISCARD.id))
  if (cardsAt(game, onTable(SHOP_DECK.id)).length === 0 && discards.length > 0) {
    stock(game, SHOP_DISCARD.id, [])
    stock(game, SHOP_DECK.id, shuffled(game.state.random, discards))
  }
  moveCards(game, cardsAt(game, onTable(SHOP_DECK.id)).slice(-1), {
    why: 'offer',
    from: onTable(SHOP_DECK.id),
    to: onTable(to.id),
  })
}

function refill(game: GameContext): void {
  for (let count = cardsAt(game, onTable(SHOP.id)).length; count < FOR_SALE; count++) turnUpGoods(game, SHOP)
}

/** Fills the shop with cards that lie nowhere yet, and shuffles the rest of them under its deck. */
export function openShop(game: GameContext): void {
  const { rules, state } = game
  const placed = [...Object.values(state.zones ?? {}), ...state.players.map(({ inPlay }) => inPlay)].flat()
  const goods = rules.cardsOf(state.sets).filter((card) => isGoods(rules.card(card)) && !placed.includes(card))
  const stacked = cardsAt(game, onTable(SHOP_DECK.id))
  if (goods.length > 0) {
    stock(game, SHOP_DECK.id, shuffled(state.random, goods))
    refill(game)
    if (stacked.length > 0) stock(game, SHOP_DECK.id, [...cardsAt(game, onTable(SHOP_DECK.id)), ...stacked])
  }
  refill(game)
}

export function discardGoods(game: GameContext, from: Zone): void {
  moveCards(game, cardsAt(game, onTable(from.id)), {
    why: 'spent',
    from: onTable(from.id),
    to: onTable(SHOP_DISCARD.id),
  })
}

/** The ways to get a card that lies in a zone. Only those in the shop have a price. */
export function waysToBuy(game: GameContext, seat: Seat, moment: Moment, card: CardId, from: Zone): Offer[] {
  const goods = game.rules.card(card)
  if (!isGoods(goods)) return []
  const { id, colour, purpose, price = 0, ways } = goods
  return ways.map(([mode, way]) => {
    const play: Play = {
      ...way,
      purpose: mode === undefined ? purpose : game.rules.kind(mode).purpose,
      price: from === SHOP ? costing(price) : undefined,
      countsAs: PURCHASE,
      uses: [id],
      effect(context) {
        const to = colour === 'black' ? inFrontOf(context.target) : onTable(SHOP_DISCARD.id)
        moveCards(game, [card], { why: 'buy', from: onTable(from.id), to, by: seat })
        refill(game)
        if (colour === 'brown' && context.target !== seat) showEffect(game, seat, id, context.target)
        return way.effect?.(context) ?? []
      },
    }
    return new Offer(game, seat, moment, { verb: 'buy', card, mode }, id, play)
  })
}
