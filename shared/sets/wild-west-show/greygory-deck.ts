import {
  borrow,
  borrowedBy,
  character,
  playerAt,
  showAbility,
  shuffleSpares,
  sparesOf,
  standingRule,
  yesOrNo,
  type GameContext,
  type Owned,
  type Seat,
} from '../../engine/kit'
import { base } from '../base/manifest'

const ID = 'greygory-deck'

const hasPair = (game: GameContext, seat: Seat) => borrowedBy(playerAt(game, seat)).some((id) => id !== ID)

/** Someone who has borrowed his ability keeps it beside the pair. */
const withoutPair = (game: GameContext, seat: Seat) => (playerAt(game, seat).character === ID ? [] : [ID])

function dealPair(game: GameContext, seat: Seat): void {
  borrow(game, seat, withoutPair(game, seat))
  shuffleSpares(game)
  const pair = sparesOf(game)
    .filter((spare) => base.characters.some(({ id }) => id === spare))
    .slice(-2)
    .reverse()
  game.state.spares = sparesOf(game).filter((spare) => !pair.includes(spare))
  showAbility(game, seat, ID)
  borrow(game, seat, [...withoutPair(game, seat), ...pair])
}

function dealIfNone({ game, owner }: Owned): void {
  if (!hasPair(game, owner)) dealPair(game, owner)
}

const changePair = yesOrNo(ID, hasPair, dealPair)

export const greygoryDeck = character({
  id: ID,
  life: 4,
  frames: [changePair],
  triggers: {
    turnBegins: (context) =>
      hasPair(context.game, context.owner) ? [changePair({ seat: context.owner })] : dealIfNone(context),
    beforeDraw: dealIfNone,
  },
})

/** He gets his first pair, and gives a pair back, even while his ability is off. */
export const pairGoesBack = standingRule({
  id: 'pair-goes-back',
  triggers: {
    gameBegins(context) {
      if (playerAt(context.game, context.seat).character === ID) dealIfNone(context)
    },
    wentOut({ game, seat }) {
      const player = playerAt(game, seat)
      if (player.character === ID || player.borrowed === ID) borrow(game, seat, [])
    },
  },
})
