import {
  canHeal,
  cardsInHand,
  character,
  draw,
  handOf,
  hasAbility,
  hasHand,
  heal,
  inFrontOf,
  isArriving,
  isPlayPhaseOf,
  isUninterrupted,
  keepsHand,
  looseCards,
  moveCards,
  opponentsOf,
  playerAt,
  seize,
  sharesHand,
  showAbility,
  type Character,
} from '../../engine/kit'
import { barrel, mustang, scope } from './blue-cards'
import { bang, missed } from './brown-cards'
import { drawIfEmptyHanded } from './plays'

export const bartCassidy = character({
  id: 'bart-cassidy',
  life: 4,
  triggers: { wounded: ({ owner, amount }) => [draw({ seat: owner, count: amount })] },
})

export const calamityJanet = character({
  id: 'calamity-janet',
  life: 4,
  standIns: [
    { only: bang.id, as: missed.id },
    { only: missed.id, as: bang.id },
  ],
})

export const elGringo = character({
  id: 'el-gringo',
  life: 3,
  triggers: {
    wounded({ game, owner, amount, by }) {
      if (by === undefined || sharesHand(game, by, owner) || !hasHand(game, by)) return []
      return Array.from({ length: amount }, () => seize({ seat: owner, target: by, take: 'hand', why: 'steal' }))
    },
  },
})

export const jourdonnais = character({ id: 'jourdonnais', life: 4, dodgeCheck: barrel.dodgeCheck })

export const luckyDuke = character({ id: 'lucky-duke', life: 4, queries: { cardsToCheck: () => 2 } })

export const paulRegret = character({ id: 'paul-regret', life: 3, queries: mustang.queries })

export const roseDoolan = character({ id: 'rose-doolan', life: 4, queries: scope.queries })

export const sidKetchum = character({
  id: 'sid-ketchum',
  life: 4,
  use: {
    at: ['any-time'],
    pay: { count: 2 },
    purpose: 'heal',
    heals: () => 1,
    blocked: ({ game, player }) => (canHeal(game, player) ? undefined : { code: 'full-life' }),
    effect: ({ player, source }) => [heal({ seat: player, amount: 1, source })],
  },
})

export const slabTheKiller = character({
  id: 'slab-the-killer',
  life: 4,
  queries: { missesNeeded: (needed, { source }) => (source === bang.id ? 2 : needed) },
})

export const suzyLafayette = character({
  id: 'suzy-lafayette',
  life: 4,
  triggers: {
    betweenEffects({ game, owner }) {
      if (hasHand(game, owner) || isUninterrupted(game) || isArriving(game, owner)) return
      if (!playerAt(game, owner).ghost || isPlayPhaseOf(game, owner)) drawIfEmptyHanded(game, owner, 'suzy-lafayette')
    },
  },
})

/** Several of him take the cards in turn, clockwise from the dead player. The first deals them out for all. */
export const vultureSam: Character = character({
  id: 'vulture-sam',
  life: 4,
  watches: {
    eliminated({ game, seat: dead }) {
      const heirs = opponentsOf(game, dead).filter((seat) => hasAbility(game, seat, vultureSam))
      const [hand, inPlay] = [keepsHand(game, dead) ? [] : [...cardsInHand(game, dead)], looseCards(game, dead)]
      const estate = [...hand, ...inPlay]
      heirs.forEach((heir, turn) => {
        const isShare = (card: string) => estate.indexOf(card) % heirs.length === turn
        if (estate.some(isShare)) showAbility(game, heir, vultureSam.id, dead)
        moveCards(game, hand.filter(isShare), { why: 'inherit', from: handOf(dead), to: handOf(heir) })
        moveCards(game, inPlay.filter(isShare), { why: 'inherit', from: inFrontOf(dead), to: handOf(heir) })
      })
    },
  },
})

export const willyTheKid = character({ id: 'willy-the-kid', life: 4, queries: { bangLimit: () => Infinity } })
