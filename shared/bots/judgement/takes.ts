import type { Seat, Take } from '../../engine/public'
import { isTrap, loreOf } from '../lore'
import { lossValue } from './gear'
import type { Why } from './option'
import type { Outlook } from './outlook'
import { worthOf } from './worth'

function lootWorth(outlook: Outlook, seat: Seat, take: Take): number {
  if (take !== 'hand') return worthOf(outlook, take)
  if (seat === outlook.me.seat) return 0
  const { seen } = outlook.read(seat)
  const { hand } = outlook.player(seat)
  return seen.reduce((sum, card) => sum + worthOf(outlook, card), hand - seen.length) / hand
}

/** What it is worth to make a player lose a card, and with `keeps` to have it oneself. */
export function takeValue(outlook: Outlook, seat: Seat, take: Take, keeps: boolean): number {
  return lossValue(outlook, seat, take) + (keeps ? lootWorth(outlook, seat, take) : 0)
}

export function whyTake(outlook: Outlook, seat: Seat, take: Take): Why {
  const isOwn = seat === outlook.me.seat
  if (take !== 'hand' && isTrap(loreOf(take)))
    return isOwn ? 'free-yourself' : outlook.hostility(seat) < 0 ? 'help' : 'best-card'
  if (isOwn || outlook.hostility(seat) <= 0) return 'best-card'
  return take === 'hand' ? 'against' : 'strip-gear'
}
