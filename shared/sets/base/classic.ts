import { discardAll, draw, living, playerAt, type Mode, type Role, type Seat, type GameContext } from '../../engine/kit'

export const reward = (seat: Seat) => draw({ seat, count: 3, why: 'reward' })

const seatsOf = ({ state }: GameContext, ...roles: Role[]): Seat[] =>
  state.players.flatMap(({ role }, seat) => (role && roles.includes(role) ? [seat] : []))

export const classic: Mode = {
  id: 'classic',
  roles: {
    4: ['sheriff', 'outlaw', 'outlaw', 'renegade'],
    5: ['sheriff', 'deputy', 'outlaw', 'outlaw', 'renegade'],
    6: ['sheriff', 'deputy', 'outlaw', 'outlaw', 'outlaw', 'renegade'],
    7: ['sheriff', 'deputy', 'deputy', 'outlaw', 'outlaw', 'outlaw', 'renegade'],
  },
  sides: { sheriff: 'law', deputy: 'law', outlaw: 'outlaws', renegade: 'renegade' },
  openRoles: ['sheriff'],
  begins: 'sheriff',
  extraLife: 'sheriff',

  afterKill(game, killer, victim) {
    const { role } = playerAt(game, victim)
    if (role === 'outlaw') return [reward(killer)]
    if (role !== 'deputy' || playerAt(game, killer).role !== 'sheriff') return []
    return [discardAll({ seat: killer, inPlay: game.state.options.sheriffPenalty === 'all', why: 'penalty' })]
  },

  victory(game) {
    const alive = living(game)
    const roles = alive.map((seat) => playerAt(game, seat).role)
    if (roles.includes('sheriff')) {
      if (roles.includes('outlaw') || roles.includes('renegade')) return undefined
      return { winners: seatsOf(game, 'sheriff', 'deputy'), why: 'law-holds' }
    }
    if (roles.length === 1 && roles[0] === 'renegade') return { winners: alive, why: 'last-alive' }
    return { winners: seatsOf(game, 'outlaw'), why: 'sheriff-dead' }
  },
}
