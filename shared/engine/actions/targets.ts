import { charactersOf } from '../abilities'
import type { Aim, Playing } from '../content/types'
import { distancesFrom, reachOf } from '../distance'
import type { Action, Reason, Seat, Take, Target } from '../public'
import { living, playerAt, type Table } from '../table'

/** What a player can lose, apart from the card being played and `spent` of their hand cards. */
export function takesFrom(game: Table, seat: Seat, played?: string, spent = 0): Take[] {
  const { hand, inPlay } = playerAt(game, seat)
  const takes = inPlay.filter((card) => card !== played)
  if (hand.length > spent) takes.unshift('hand')
  return takes
}

function outOfRange(within: Aim['within'], distance: number, reach: number): Reason | undefined {
  if (within === 'reach') return distance > reach ? { code: 'out-of-reach', distance, reach } : undefined
  return within !== undefined && distance > within ? { code: 'too-far', distance, limit: within } : undefined
}

/** An ability has no card of its own, so it gets past an immunity if one of the cards paid would. */
function applyImmunity({ game, card }: Playing, { pay }: Action, target: Target): void {
  const cards = card === undefined ? (pay?.from ?? []) : [card]
  for (const { id, immuneTo } of charactersOf(game, target.seat)) {
    if (!immuneTo || !cards.some(immuneTo)) continue
    if (cards.every(immuneTo)) target.blocked = { code: 'immune', character: id }
    else Object.assign(target, { payOneOf: cards.filter((each) => !immuneTo(each)), immune: id })
  }
}

export function targetsOf(context: Playing, aim: Aim, action: Action): Target[] {
  const { game, player, card } = context
  const distances = aim.within === undefined ? undefined : distancesFrom(game, player)
  const reach = aim.within === 'reach' ? reachOf(game, player) : 0
  const spent = (action.pay?.count ?? 0) + (action.verb === 'play' ? 1 : 0)
  const targets: Target[] = []
  for (const seat of living(game)) {
    if (seat === player && !aim.orSelf) continue
    const target: Target = { seat }
    targets.push(target)
    const blocked = outOfRange(aim.within, distances?.[seat] ?? 0, reach) ?? aim.blocked?.(context, seat)
    if (blocked) target.blocked = blocked
    else if (seat !== player) applyImmunity(context, action, target)
    if (target.blocked) continue
    if (aim.takes) {
      const takes = takesFrom(game, seat, card, seat === player ? spent : 0)
      if (takes.length > 0) target.take = takes
      else target.blocked = { code: 'no-cards' }
    }
    const warning = aim.warning?.(context, seat)
    if (warning && !target.blocked) target.warning = warning
  }
  return targets
}
