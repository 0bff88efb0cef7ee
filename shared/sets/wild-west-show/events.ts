import {
  cardsInHand,
  comeBack,
  DISCARD,
  drawTo,
  handOf,
  isRed,
  kindOf,
  living,
  moveCards,
  OFFER,
  playerAt,
  setHandOpen,
  showEffect,
  shuffleRoles,
  turnUp,
  victory,
  type GameContext,
  type Victory,
} from '../../engine/kit'
import { bang, missed } from '../base/brown-cards'
import { showEvent } from './show'

export const boneOrchard = showEvent({
  id: 'bone-orchard',
  // Before any return as a ghost.
  priority: -1,
  triggers: {
    beforeTurn({ game, seat }) {
      const out = [...game.state.players.keys()].filter((each) => playerAt(game, each).dead)
      if (!out.includes(seat)) return
      if (out.length > 1) shuffleRoles(game, out, 'bone-orchard')
      comeBack(game, seat, 1, 'bone-orchard')
    },
  },
})

export const darlingValentine = showEvent({
  id: 'darling-valentine',
  triggers: {
    turnBegins({ game, seat }) {
      const hand = [...cardsInHand(game, seat)]
      if (hand.length === 0) return
      showEffect(game, seat, 'darling-valentine')
      moveCards(game, hand, { why: 'forfeit', from: handOf(seat), to: DISCARD })
      drawTo(game, handOf(seat), hand.length, 'draw')
    },
  },
})

export const helenaZontero = showEvent({
  id: 'helena-zontero',
  arrives(game) {
    const cards = turnUp(game, 1)
    moveCards(game, cards, { why: 'checked', from: OFFER, to: DISCARD })
    const seats = living(game).filter((seat) => playerAt(game, seat).role !== 'sheriff')
    if (cards.some((card) => isRed(game, card))) shuffleRoles(game, seats, 'helena-zontero')
  },
})

function setHandsOpen(game: GameContext, areOpen: boolean): void {
  game.state.players.forEach(({ handIsOpen = false }, seat) => {
    if (handIsOpen !== areOpen) setHandOpen(game, seat, areOpen)
  })
}

export const sacagaway = showEvent({
  id: 'sacagaway',
  triggers: { betweenEffects: ({ game }) => setHandsOpen(game, true) },
  leaves: (game) => setHandsOpen(game, false),
})

export const showdown = showEvent({
  id: 'showdown',
  standIns: [{ as: bang.id }, { only: bang.id, as: missed.id }],
  filters: {
    bans: ({ card, kinds, moment }) =>
      moment.name === 'play' && card !== undefined && kindOf(card) === bang.id && kinds.includes(bang.id),
  },
})

function lastOneAlive(game: GameContext): Victory | undefined {
  const alive = living(game).filter((seat) => !playerAt(game, seat).ghost)
  if (alive.length > 1) return undefined
  return alive.length === 1
    ? { winners: alive, why: 'last-alive' }
    : { winners: game.state.fallen?.slice(-1) ?? [], why: 'last-to-fall' }
}

export const wildWestShow = showEvent({
  id: 'wild-west-show-event',
  isLast: true,
  queries: { victory: (_, { game }) => lastOneAlive(game) },
  arrives: (_, seat) => [victory({ seat })],
})
