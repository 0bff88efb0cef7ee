import {
  addToCounter,
  cardsAt,
  cardsInHand,
  counterOf,
  discardFromPlay,
  gain,
  hasFace,
  kindOf,
  Offer,
  onTable,
  opponentsOf,
  playerAt,
  standingRule,
  type GameContext,
  type Moment,
  type Play,
  type Seat,
} from '../../engine/kit'
import { beer } from '../base/brown-cards'
import { shadows } from './shadows'
import { costing, GOLD, openShop, SHOP, waysToBuy } from './shop'

const SELL: Play = { effect: ({ player }) => [gain({ seat: player, counter: GOLD, amount: 1 })] }

function waysToSell(game: GameContext, seat: Seat, moment: Moment): Offer[] {
  const beers = cardsInHand(game, seat).filter((card) => kindOf(card) === beer.id)
  return beers.map((card) =>
    Object.assign(new Offer(game, seat, moment, { verb: 'play', card, mode: 'sell' }, beer.id, SELL), { kind: beer }),
  )
}

function waysToRemove(game: GameContext, seat: Seat, moment: Moment, owner: Seat): Offer[] {
  const goods = playerAt(game, owner).inPlay.filter((card) => !hasFace(card))
  return goods.map((card) => {
    const { id, price = 0 } = game.rules.card(card)
    return new Offer(game, seat, moment, { verb: 'use', card, mode: 'remove' }, id, {
      purpose: 'take',
      price: costing(price + 1),
      countsAs: 'removal',
      aim: { only: () => owner, takes: () => [card] },
      effect: () => [discardFromPlay({ seat: owner, card, why: 'forfeit' })],
    })
  })
}

export const nuggets = standingRule({
  id: 'nuggets',
  triggers: {
    gameBegins: ({ game }) => openShop(game),
    damaged({ game, by, amount }) {
      if (by !== undefined && !playerAt(game, by).dead) addToCounter(game, by, GOLD, amount)
    },
    wentOut({ game, seat }) {
      if (!game.state.variants?.includes(shadows.id)) addToCounter(game, seat, GOLD, -counterOf(game, seat, GOLD))
    },
  },
  offers({ game, owner: seat, moment }) {
    if (moment.name !== 'play') return []
    return [
      ...waysToSell(game, seat, moment),
      ...cardsAt(game, onTable(SHOP.id)).flatMap((card) => waysToBuy(game, seat, moment, card, SHOP)),
      ...opponentsOf(game, seat).flatMap((owner) => waysToRemove(game, seat, moment, owner)),
    ]
  },
})
