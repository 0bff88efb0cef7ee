import type { HintReason, Seat } from '../../engine/public'
import { modeFacts } from '../../sets/facts'
import { sheriffOf } from '../seats'
import type { Option } from './option'
import type { Outlook } from './outlook'

const LIKELY = 0.6

/** The most telling public fact that makes a player a target. */
function caseAgainst(outlook: Outlook, seat: Seat, isAttack: boolean): HintReason {
  const { view, me, memory, others } = outlook
  const { life, hand, role } = outlook.player(seat)
  const sheriff = sheriffOf(view)
  if (others.length === 1) return { code: 'last-rival', seat }
  if (sheriff === undefined && role === modeFacts(view.mode)?.targets?.[me.role]) return { code: 'quarry', seat }

  const deeds = memory.deeds.filter(({ actor }) => actor === seat)
  const atMe = deeds.filter(({ target }) => target === me.seat).length
  const atSheriff = me.role === 'outlaw' ? [] : deeds.filter(({ target }) => target === sheriff)
  const shots = atSheriff.filter(({ isShot }) => isShot).length
  if (me.role === 'sheriff' && atMe > 0) return { code: 'crossed-you', seat, count: atMe }
  if (shots > 0) return { code: 'shot-sheriff', seat, count: shots }
  if (atSheriff.length > 0) return { code: 'crossed-sheriff', seat, count: atSheriff.length }
  if (isAttack && life === 1) return { code: 'last-life', seat }
  if (atMe > 0) return { code: 'crossed-you', seat, count: atMe }
  if (isAttack && hand === 0) return { code: 'no-cards', seat }
  if (isAttack && outlook.read(seat).noDodge > 0) return { code: 'did-not-dodge', seat }

  const { deputy = 0, outlaw = 0 } = memory.odds(me.seat, me.role)[seat] ?? {}
  const isLaw = modeFacts(view.mode)?.sides[me.role] === 'law'
  if (!isLaw && deputy > LIKELY && deeds.length > 0) return { code: 'backed-sheriff', seat }
  return { code: isLaw && outlaw > LIKELY ? 'unlikely-friend' : 'best-target', seat }
}

export function reasonFor(outlook: Outlook, { why, move }: Option): HintReason {
  const { target: seat = outlook.me.seat, take, verb } = move
  if (why === 'against') return caseAgainst(outlook, seat, !take && verb !== 'draw')
  return why === 'help' || why === 'strip-gear' || why === 'best-ability' ? { code: why, seat } : { code: why }
}
