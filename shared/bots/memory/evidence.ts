import type { Board, Role, Seat } from '../../engine/public'
import type { CardLore } from '../lore'
import { distance, othersOf, playerAt, reachOf } from '../seats'
import { expected, type ByRole, type RoleBelief } from './role-belief'

// How likely each role is to do what a player has just done. No act rules a role out: people bluff and blunder.

type HiddenRole = Exclude<Role, 'sheriff'>

/** How much each role is thought to want each other role harmed, while Outlaws live and after. */
const ENMITY: Record<HiddenRole, ByRole> = {
  deputy: { sheriff: -1.5, deputy: -0.5, outlaw: 1, renegade: 0.4 },
  outlaw: { sheriff: 1.6, deputy: 0.5, outlaw: -1.5, renegade: 0.3 },
  renegade: { sheriff: -0.4, deputy: 0.55, outlaw: 0.45, renegade: 0.5 },
}
const LATE_ENMITY: Record<HiddenRole, ByRole> = {
  ...ENMITY,
  deputy: { ...ENMITY.deputy, renegade: 1 },
  renegade: { ...ENMITY.renegade, sheriff: 0, deputy: 1, renegade: 1 },
}

/** How sharply people prefer their best target. */
const RESOLVE = 3.7
/** The appeal of holding back, where a target about whom one has no feelings has 1. */
const RESTRAINT = 1.6
/** The share of acts that say nothing: a bluff, a slip or a grudge. */
const NOISE: Record<HiddenRole, number> = { deputy: 0.06, outlaw: 0.08, renegade: 0.1 }

export const SPARED_SHERIFF: ByRole = { sheriff: 1, deputy: 1, outlaw: 0.85, renegade: 1 }
export const DISCARDED_RATHER_THAN_SHOOT: ByRole = { sheriff: 1, deputy: 1, outlaw: 0.4, renegade: 1 }
export const ENDANGERED_SHERIFF: ByRole = { sheriff: 1, deputy: 0.6, outlaw: 1, renegade: 0.7 }

export interface AimedAct {
  actor: Seat
  target: Seat
  /** 1 for an attack, less for a milder act, and below zero for help. */
  harm: number
  range?: CardLore['range']
  sparesSheriff?: boolean
}

/** The seats that the actor could have chosen. Shooting the only neighbour in reach says little. */
function choicesFor(board: Board, { actor, target, range, sparesSheriff }: AimedAct): Seat[] {
  const limit = range === 'reach' ? reachOf(playerAt(board, actor)) : range
  return othersOf(board, actor).filter((seat) => {
    if (seat === target) return true
    if (sparesSheriff && playerAt(board, seat).role === 'sheriff') return false
    return limit === undefined || distance(board, actor, seat) <= limit
  })
}

/** The actor is taken to choose among targets, or to hold back, by what their role would make of the public acts. */
export function likelihoodOf(act: AimedAct, board: Board, belief: RoleBelief, outlawsLive: boolean): ByRole {
  const choices = choicesFor(board, act)
  const chanceAs = (role: HiddenRole): number => {
    const odds = belief.odds(act.actor, role)
    const enmity = (outlawsLive ? ENMITY : LATE_ENMITY)[role]
    const appeal = (seat: Seat) => Math.exp(RESOLVE * act.harm * (odds[seat] ? expected(odds[seat], enmity) : 0))
    const all = choices.reduce((sum, seat) => sum + appeal(seat), RESTRAINT)
    return ((1 - NOISE[role]) * appeal(act.target)) / all + NOISE[role] / choices.length
  }
  return { sheriff: 1, deputy: chanceAs('deputy'), outlaw: chanceAs('outlaw'), renegade: chanceAs('renegade') }
}
