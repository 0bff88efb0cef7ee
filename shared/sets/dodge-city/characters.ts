import { character, damage, draw, faceOf, heal, kindOf, missingLife, playerAt } from '../../engine/kit'
import { bang, beer, missed } from '../base/brown-cards'
import { shoot } from '../base/plays'

export const apacheKid = character({ id: 'apache-kid', life: 3, immuneTo: (card) => faceOf(card).suit === 'D' })

export const belleStar = character({ id: 'belle-star', life: 4, switchesOffOthers: true })

export const billNoface = character({
  id: 'bill-noface',
  life: 4,
  queries: { cardsToDraw: (_, { game, owner }) => 1 + missingLife(game, owner) },
})

export const chuckWengam = character({
  id: 'chuck-wengam',
  life: 4,
  use: {
    blocked: ({ game, player }) => (playerAt(game, player).life === 1 ? { code: 'last-life' } : undefined),
    effect: ({ player: seat, source }) => [damage({ seat, amount: 1, source }), draw({ seat, count: 2 })],
  },
})

export const docHolyday = character({
  id: 'doc-holyday',
  life: 4,
  use: { ...shoot('reach'), perTurn: 1, pay: { count: 2 } },
})

export const elenaFuente = character({ id: 'elena-fuente', life: 3, standIn: () => missed.id })

export const gregDigger = character({
  id: 'greg-digger',
  life: 4,
  triggers: {
    otherEliminated: ({ game, owner }) =>
      missingLife(game, owner) > 0 ? [heal({ seat: owner, amount: 2, source: 'greg-digger' })] : [],
  },
})

export const herbHunter = character({
  id: 'herb-hunter',
  life: 4,
  triggers: { otherEliminated: ({ owner }) => [draw({ seat: owner, count: 2 })] },
})

export const joseDelgado = character({
  id: 'jose-delgado',
  life: 4,
  use: { perTurn: 2, pay: { count: 1, colour: 'blue' }, effect: ({ player }) => [draw({ seat: player, count: 2 })] },
})

export const mollyStark = character({
  id: 'molly-stark',
  life: 4,
  triggers: {
    answered({ game, owner, card }) {
      const counts = game.state.turn.seat !== owner && [bang.id, missed.id, beer.id].includes(kindOf(card))
      return counts ? [draw({ seat: owner, count: 1 })] : []
    },
  },
})

export const pixiePete = character({ id: 'pixie-pete', life: 3, queries: { cardsToDraw: () => 3 } })

export const seanMallory = character({ id: 'sean-mallory', life: 3, queries: { handLimit: () => 10 } })

export const tequilaJoe = character({
  id: 'tequila-joe',
  life: 4,
  queries: { healing: (amount, { source }) => (source === beer.id ? 2 : amount) },
})
