import { given, living, playerAt, type Mode } from '../../engine/kit'
import { classic, reward } from '../base/classic'

export const three: Mode = {
  id: 'three',
  roles: { 3: ['deputy', 'outlaw', 'renegade'] },
  sides: classic.sides,
  targets: { deputy: 'renegade', renegade: 'outlaw', outlaw: 'deputy' },
  openRoles: ['deputy', 'outlaw', 'renegade'],
  begins: 'deputy',
  afterKill: (_, killer) => [reward(killer)],

  victoryByKill(game, killer, victim) {
    const isFirstDeath = (game.state.fallen?.length ?? 1) === 1
    const isTarget = three.targets?.[given(playerAt(game, killer).role)] === playerAt(game, victim).role
    return isFirstDeath && isTarget ? { winners: [killer], why: 'target-killed' } : undefined
  },

  victory(game) {
    const left = living(game)
    if (left.length === 1) return { winners: left, why: 'last-alive' }
    if (left.some((seat) => !playerAt(game, seat).ghost)) return undefined
    return { winners: game.state.fallen?.slice(-1) ?? [], why: 'last-to-fall' }
  },
}

/** The Renegades are rivals, which the classic rule of the sole survivor already says. */
export const eight: Mode = {
  ...classic,
  id: 'eight',
  roles: { 8: ['sheriff', 'deputy', 'deputy', 'outlaw', 'outlaw', 'outlaw', 'renegade', 'renegade'] },
}
