import {
  afterCheck,
  banOnEnding,
  cancel,
  canHeal,
  DISCARD,
  frameKind,
  given,
  heal,
  missingLife,
  moveCards,
  OFFER,
  playPhase,
  queryShown,
  standingRule,
  suitOf,
  turnUp,
} from '../../engine/kit'
import { generalStore } from '../base/general-store'
import { duel } from '../base/indians-and-duel'
import { destroyCard, drawCards, healYourself, shoot, stealCard } from '../base/plays'
import { brownGoods } from './shop'

const shotGlass = brownGoods({
  id: 'shot-glass',
  purpose: 'heal',
  price: 1,
  copies: 3,
  play: {
    aim: { orSelf: true, warning: ({ game }, target) => (canHeal(game, target) ? undefined : 'full-life') },
    effect: ({ target, source }) => [heal({ seat: target, amount: 1, source })],
  },
})

const bottle = brownGoods({
  id: 'bottle',
  purpose: 'attack',
  price: 2,
  copies: 3,
  as: { panic: stealCard(1), beer: healYourself(1), bang: shoot('reach') },
})

const pardner = brownGoods({
  id: 'pardner',
  purpose: 'take',
  price: 2,
  copies: 3,
  as: { 'general-store': given(generalStore.fromHand.play), duel: given(duel.fromHand.play), 'cat-balou': destroyCard },
})

const pour = frameKind(
  'rhum',
  {},
  {
    resolve(game, { seat }) {
      const cards = turnUp(game, 3 + queryShown(game, seat, 'cardsToCheck', 1))
      const amount = new Set(cards.map((card) => suitOf(game, card))).size
      moveCards(game, cards, { why: 'checked', from: OFFER, to: DISCARD })
      return [...(amount > 0 ? [heal({ seat, amount, source: 'rhum' })] : []), ...afterCheck(game, seat, cards)]
    },
  },
)

const rhum = brownGoods({
  id: 'rhum',
  purpose: 'heal',
  price: 3,
  copies: 2,
  frames: [pour],
  play: { warning: healYourself(1).warning, effect: ({ player }) => [pour({ seat: player })] },
})

const unionPacific = brownGoods({ id: 'union-pacific', purpose: 'draw', price: 4, play: drawCards(4) })

const RUSH = 'gold-rush-card'

const goldRushCard = brownGoods({
  id: RUSH,
  purpose: 'heal',
  price: 5,
  play: {
    blocked: ({ game, player }) =>
      game.state.turn.extra === RUSH ? { code: 'banned', source: RUSH } : banOnEnding(game, player),
    effect({ game }) {
      cancel(game, playPhase)
      game.state.turn.again = RUSH
      return []
    },
  },
})

/** Its buyer heals after the discard phase, and before whatever else ends a turn. */
export const rushHealing = standingRule({
  id: 'rush-healing',
  priority: -2,
  triggers: {
    turnEnds: ({ game, seat }) =>
      game.state.turn.again === RUSH ? [heal({ seat, amount: missingLife(game, seat), source: RUSH })] : [],
  },
})

export const BROWN_GOODS = [shotGlass, bottle, pardner, rhum, unionPacific, goldRushCard]
