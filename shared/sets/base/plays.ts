import {
  draw,
  heal,
  missingLife,
  onEveryOpponent,
  playerAt,
  seize,
  shot,
  uninterrupted,
  type Aim,
  type Play,
} from '../../engine/kit'

// The effects that several cards share. Later sets use them too.

export const shoot = (within?: Aim['within']): Play => ({
  purpose: 'attack',
  aim: { within },
  effect: ({ player, target, source }) => [shot({ seat: target, by: player, source })],
})

export const shootEveryone: Play = {
  effect: (context) => onEveryOpponent(context, (seat) => shot({ seat, by: context.player, source: context.source })),
}

export const drawCards = (count: number): Play => ({
  effect: ({ player }) => uninterrupted(draw({ seat: player, count })),
})

export const healYourself = (amount: number): Play => ({
  heals: () => amount,
  warning: ({ game, player }) => (missingLife(game, player) === 0 ? 'full-life' : undefined),
  effect: ({ player, source }) => [heal({ seat: player, amount, source })],
})

const atAnyCard = (within?: number): Aim => ({
  within,
  orSelf: true,
  takes: true,
  warning({ game, player }, target) {
    const hasTrap = () => playerAt(game, player).inPlay.some((card) => game.rules.card(card).purpose === 'trap')
    return target === player && !hasTrap() ? 'yourself' : undefined
  },
})

export const stealCard = (within?: number): Play => ({
  aim: atAnyCard(within),
  effect: ({ player, target, take }) => uninterrupted(seize({ seat: player, target, take, why: 'steal' })),
})

export const destroyCard: Play = {
  aim: atAnyCard(),
  effect: ({ player, target, take }) => [seize({ seat: player, target, take, why: 'destroy' })],
}
