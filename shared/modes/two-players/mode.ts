import {
  giveControl,
  given,
  seatsPlayedWith,
  sharesHand,
  standingRule,
  victory,
  type Ability,
  type GameContext,
  type Mode,
  type Seat,
} from '../../engine/kit'
import { beer } from '../../sets/base/brown-cards'
import { base } from '../../sets/base/manifest'
import { dodgeCity } from '../../sets/dodge-city/manifest'
import { disengage, distanceIfEngaged, engage, followEngagements, isInCover } from './engagement'
import { opening, OPENING_FRAMES, PLAYERS } from './opening'
import { exposedOf, isAlive, isAtWork, isExposed, partnerOf } from './stance'
import { hold, takeOverFrom, TURN_FRAMES, turnOf } from './turn'

const hasLost = (game: GameContext, seat: Seat): boolean =>
  !seatsPlayedWith(game, seat).some((each) => isAlive(game, each))

const isOver = (game: GameContext): boolean => PLAYERS.some((player) => hasLost(game, player))

const otherPlayer = (game: GameContext, seat: Seat): Seat =>
  given(PLAYERS.find((each) => !sharesHand(game, each, seat)))

/** These matter only when a card is aimed, which is judged as if its target were engaged already. */
const guardsAgainstAiming = ({ queries, filters }: Ability): boolean =>
  Boolean(queries?.distanceFromOthers ?? filters?.immuneTo)

const cover = standingRule({
  id: 'cover',
  frames: [...OPENING_FRAMES, ...TURN_FRAMES, engage, disengage],
  queries: {
    distanceFromOthers: (distance, { game, owner, from }) =>
      from === partnerOf(game, owner) && isInCover(game, owner) ? distanceIfEngaged(game, from, owner) : distance,
  },
  filters: {
    silences: ({ game, seat, active }) =>
      active.origin === 'character' &&
      (isOver(game) || (!isAtWork(game, seat) && !guardsAgainstAiming(active.ability))),
    bans: ({ game, owner, kinds }) => kinds.includes(beer.id) && !isExposed(game, owner),
  },
  triggers: {
    betweenEffects: ({ game }) => followEngagements(game),
    beforeLosingTurn: ({ seat, source }) => [hold({ seat, source })],
    eliminated: ({ game, seat }) => (hasLost(game, seat) ? [victory({ seat })] : takeOverFrom(game, seat)),
  },
})

export const twoPlayers: Mode = {
  id: 'two-players',
  roles: { 2: [] },
  sides: {},
  openRoles: [],
  seats: 4,
  onlyWith: [base.id, dodgeCity.id],
  rules: [cover],
  setUp(game) {
    for (const player of PLAYERS) giveControl(game, player + 1, player)
  },
  opening,
  turnOf,
  seatAfter: (game, seat) => exposedOf(game, otherPlayer(game, seat)),
  leadOf: exposedOf,
  afterKill: () => [],
  victory(game) {
    const loser = PLAYERS.find((player) => hasLost(game, player))
    return loser === undefined
      ? undefined
      : { winners: seatsPlayedWith(game, otherPlayer(game, loser)), why: 'both-down' }
  },
}
