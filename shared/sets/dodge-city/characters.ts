import {
  afterUninterrupted,
  announce,
  canHeal,
  character,
  damage,
  draw,
  heal,
  isOfKind,
  isTurnOf,
  missingLife,
  playerAt,
  suitOf,
} from '../../engine/kit'
import { bang, beer, missed } from '../base/brown-cards'
import { shoot } from '../base/plays'

export const apacheKid = character({
  id: 'apache-kid',
  life: 3,
  filters: { immuneTo: ({ game, card }) => suitOf(game, card) === 'D' },
})

export const belleStar = character({
  id: 'belle-star',
  life: 4,
  filters: {
    silences: ({ game, owner, seat, active }) => active.origin === 'card' && seat !== owner && isTurnOf(game, owner),
  },
})

export const billNoface = character({
  id: 'bill-noface',
  life: 4,
  queries: { cardsToDraw: (_, { game, owner }) => 1 + missingLife(game, owner) },
})

export const chuckWengam = character({
  id: 'chuck-wengam',
  life: 4,
  use: {
    blocked: ({ game, player }) => (playerAt(game, player).life <= 1 ? { code: 'last-life' } : undefined),
    effect: ({ player: seat, source }) => [damage({ seat, amount: 1, source, chosen: true }), draw({ seat, count: 2 })],
  },
})

export const docHolyday = character({
  id: 'doc-holyday',
  life: 4,
  use: { ...shoot('reach'), perTurn: 1, pay: { count: 2 } },
})

export const elenaFuente = character({ id: 'elena-fuente', life: 3, standIns: [{ as: missed.id }] })

export const gregDigger = character({
  id: 'greg-digger',
  life: 4,
  watches: {
    eliminated: ({ game, owner, seat }) =>
      seat !== owner && canHeal(game, owner) ? [heal({ seat: owner, amount: 2, source: 'greg-digger' })] : [],
  },
})

export const herbHunter = character({
  id: 'herb-hunter',
  life: 4,
  watches: { eliminated: ({ owner, seat }) => (seat === owner ? [] : [draw({ seat: owner, count: 2 })]) },
})

export const joseDelgado = character({
  id: 'jose-delgado',
  life: 4,
  use: {
    perTurn: 2,
    pay: { count: 1, fits: ({ game }, card) => game.rules.card(card).colour === 'blue' },
    effect: ({ player }) => [draw({ seat: player, count: 2 })],
  },
})

export const mollyStark = character({
  id: 'molly-stark',
  life: 4,
  triggers: {
    played({ game, owner: seat, card, moment, play }) {
      const counts = [bang, missed, beer].some(({ id }) => isOfKind(game.rules.card(card), id))
      if (!counts || !moment.answer || play.cancels || isTurnOf(game, seat)) return
      return afterUninterrupted(game, [announce({ seat, character: 'molly-stark' }), draw({ seat, count: 1 })])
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
