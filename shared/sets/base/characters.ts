import { character, draw, hasHand, heal, missingLife, seize } from '../../engine/kit'
import { barrel, mustang, scope } from './blue-cards'
import { bang, missed } from './brown-cards'

export const bartCassidy = character({
  id: 'bart-cassidy',
  life: 4,
  triggers: { wounded: ({ owner, amount }) => [draw({ seat: owner, count: amount })] },
})

export const calamityJanet = character({
  id: 'calamity-janet',
  life: 4,
  standIn: (kind) => (kind === bang.id ? missed.id : kind === missed.id ? bang.id : undefined),
})

export const elGringo = character({
  id: 'el-gringo',
  life: 3,
  triggers: {
    wounded({ game, owner, amount, by }) {
      if (by === undefined || !hasHand(game, by)) return []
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
    anyTime: true,
    pay: { count: 2 },
    purpose: 'heal',
    heals: () => 1,
    blocked: ({ game, player }) => (missingLife(game, player) === 0 ? { code: 'full-life' } : undefined),
    effect: ({ player, source }) => [heal({ seat: player, amount: 1, source })],
  },
})

export const slabTheKiller = character({
  id: 'slab-the-killer',
  life: 4,
  queries: { missesNeeded: (needed, { source }) => (source === bang.id ? 2 : needed) },
})

export const suzyLafayette = character({ id: 'suzy-lafayette', life: 4, queries: { cardsForEmptyHand: () => 1 } })

export const vultureSam = character({ id: 'vulture-sam', life: 4, inherits: true })

export const willyTheKid = character({ id: 'willy-the-kid', life: 4, queries: { bangLimit: () => Infinity } })
