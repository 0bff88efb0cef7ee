import {
  canDraw,
  canHeal,
  draw,
  drawTo,
  handOf,
  hasHand,
  heal,
  onEveryOpponent,
  playerAt,
  seize,
  sharesHand,
  shotBy,
  showAbility,
  uninterrupted,
  type Aim,
  type CharacterId,
  type GameContext,
  type Play,
  type Seat,
} from '../../engine/kit'

// The effects that several cards share. Later sets use them too.

export const shoot = (within?: Aim['within']): Play => ({
  purpose: 'attack',
  aim: { within },
  effect: (context) => [shotBy(context, context.target)],
})

export const shootEveryone: Play = {
  effect: (context) => onEveryOpponent(context, (seat) => shotBy(context, seat)),
}

export const drawCards = (count: number): Play => ({
  effect: ({ player }) => uninterrupted(draw({ seat: player, count })),
})

export const healYourself = (amount: number): Play => ({
  heals: () => amount,
  warning: ({ game, player }) => (canHeal(game, player) ? undefined : 'full-life'),
  effect: ({ player, source }) => [heal({ seat: player, amount, source })],
})

const atAnyCard = (within?: number): Aim => ({
  within,
  orSelf: true,
  takes: true,
  warning({ game, player }, target) {
    const hasTrap = () => playerAt(game, target).inPlay.some((card) => game.rules.card(card).purpose === 'trap')
    return sharesHand(game, target, player) && !hasTrap() ? 'yourself' : undefined
  },
})

export const stealCard = (within?: number): Play => ({
  aim: atAnyCard(within),
  effect({ game, player, target, take, source }) {
    const steal = seize({ seat: player, target, take, why: 'steal', source })
    // Only a hand that this card has emptied waits to be refilled by it.
    return hasHand(game, player) ? [steal] : uninterrupted(steal)
  },
})

export const destroyCard: Play = {
  aim: atAnyCard(),
  effect: ({ player, target, take, source }) => [seize({ seat: player, target, take, why: 'destroy', source })],
}

export function drawIfEmptyHanded(game: GameContext, seat: Seat, character: CharacterId): void {
  if (hasHand(game, seat) || !canDraw(game)) return
  showAbility(game, seat, character)
  drawTo(game, handOf(seat), 1, 'draw')
}
