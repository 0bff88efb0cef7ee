import { gameOver, living, playerAt, QUARRY, type Mode } from '../../engine/kit'
import { classic, reward } from '../base/classic'

export const three: Mode = {
  id: 'three',
  roles: { 3: ['deputy', 'outlaw', 'renegade'] },
  openRoles: ['deputy', 'outlaw', 'renegade'],
  begins: 'deputy',
  afterKill(game, killer, victim) {
    const isQuarry = QUARRY[playerAt(game, killer).role] === playerAt(game, victim).role
    return isQuarry ? [reward(killer), gameOver({ seat: killer, winners: [killer] })] : [reward(killer)]
  },
  winners: (game) => (living(game).length === 1 ? living(game) : undefined),
}

/** The Renegades are rivals, which the classic rule of the sole survivor already says. */
export const eight: Mode = {
  ...classic,
  id: 'eight',
  roles: { 8: ['sheriff', 'deputy', 'deputy', 'outlaw', 'outlaw', 'outlaw', 'renegade', 'renegade'] },
}
