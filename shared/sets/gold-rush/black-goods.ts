import { canHeal, draw, gain, twinInPlay, type Play, type WindowHooks } from '../../engine/kit'
import { bartCassidy } from '../base/characters'
import { healYourself } from '../base/plays'
import { apacheKid } from '../dodge-city/characters'
import { blackGoods, costing, GOLD } from './shop'

export const GOLD_FOR_WOUNDS: WindowHooks = { wounded: ({ seat, amount }) => [gain({ seat, counter: GOLD, amount })] }

export const PAN_FOR_CARDS: Play = {
  perTurn: 2,
  purpose: 'draw',
  price: costing(1),
  effect: ({ player }) => [draw({ seat: player, count: 1 })],
}

const purpose = 'gear'

export const BLACK_GOODS = [
  blackGoods({ id: 'boots', purpose, price: 3, triggers: bartCassidy.triggers }),
  blackGoods({ id: 'calumet', purpose, price: 3, filters: apacheKid.filters }),
  blackGoods({ id: 'gold-pan', purpose, price: 3, use: PAN_FOR_CARDS }),
  blackGoods({ id: 'gun-belt', purpose, price: 2, queries: { handLimit: (limit) => Math.max(limit, 8) } }),
  blackGoods({ id: 'horseshoe', purpose, price: 2, queries: { cardsToCheck: (count) => count + 1 } }),
  blackGoods({ id: 'lucky-charm', purpose, price: 3, triggers: GOLD_FOR_WOUNDS }),
  blackGoods({ id: 'pickaxe', purpose, price: 4, queries: { cardsToDraw: (count) => count + 1 } }),
  blackGoods({
    id: 'rucksack',
    purpose,
    price: 3,
    use: {
      ...healYourself(1),
      at: ['play', 'rescue'],
      purpose: 'heal',
      price: costing(2),
      blocked: ({ game, player }) => (canHeal(game, player) ? undefined : { code: 'full-life' }),
    },
  }),
  blackGoods({
    id: 'wanted',
    purpose: 'trap',
    price: 2,
    copies: 3,
    play: {
      aim: {
        orSelf: true,
        blocked: ({ game, source }, target) => twinInPlay(game, target, source),
        warning: ({ player }, target) => (target === player ? 'yourself' : undefined),
      },
    },
    // Last, just before any reward or penalty.
    priority: 1,
    triggers: {
      eliminated: ({ by: seat }) =>
        seat === undefined ? [] : [draw({ seat, count: 2, why: 'reward' }), gain({ seat, counter: GOLD, amount: 1 })],
    },
  }),
]
