import type { CardId, Seat, Take } from '../../engine/public'
import { loreOf, traitsOf, type Lore } from '../lore'
import { distance, gunOf, sheriffOf } from '../seats'
import { barrelChance, dynamiteValue, shotValue } from './combat'
import type { Outlook } from './outlook'

// What cards in play are worth: one's own, and those that can be taken from others.

/** A longer gun is a little better even while it brings nobody new in reach. */
const PER_REACH = 0.05

function bestShot(outlook: Outlook, reach: number): number {
  let best = 0
  for (const seat of outlook.others) {
    if ((outlook.me.distances[seat] ?? 0) <= reach) best = Math.max(best, shotValue(outlook, seat, true))
  }
  return best
}

/** The worth of the shots that a gun allows, this turn and in those to come. */
function firepower(outlook: Outlook, gun: Lore | undefined, nearer = 0): number {
  const { weights, traits, memory, bangsInHand, view, me } = outlook
  const reach = (gun?.reach ?? 1) + nearer
  const isRapid = gun?.unlimitedBangs || traits.unlimitedBangs
  const hasShot = view.turn === me.seat && memory.turn.bangs > 0
  const now = isRapid ? bangsInHand : hasShot ? 0 : Math.min(1, bangsInHand)
  const later = weights.horizon * (isRapid ? 1 + weights.rapidFire : 1)
  return bestShot(outlook, reach) * (now + later) + PER_REACH * reach
}

/** What laying a gun or other gear would add. It is below zero for a worse gun. */
export function gearGain(outlook: Outlook, lore: Lore): number {
  const { weights, self, traits } = outlook
  if (self.inPlay.some((card) => loreOf(card).kind === lore.kind)) return 0
  const gun = gunOf(self)
  switch (lore.does) {
    case 'gun':
      return firepower(outlook, lore) - firepower(outlook, gun)
    case 'scope':
      return weights.scope / 2 + firepower(outlook, gun, 1) - firepower(outlook, gun)
    case 'barrel':
      return weights.barrel * 4 * barrelChance(traits)
    case 'mustang':
      return weights.mustang
    default:
      return 1
  }
}

/** The player whom `seat` would most like to have in reach, as far as it concerns this bot. */
function likelyMark(outlook: Outlook, seat: Seat): Seat {
  const { me, view } = outlook
  const sheriff = sheriffOf(view)
  return me.role === 'deputy' && sheriff !== undefined && sheriff !== seat ? sheriff : me.seat
}

/** What a card in play is worth to the player who has it. */
function worthInPlay(outlook: Outlook, seat: Seat, { does, reach = 1, unlimitedBangs, amount = 1, draws = 0 }: Lore) {
  const { weights } = outlook
  switch (does) {
    case 'jail':
      return -weights.jail
    case 'barrel':
      return weights.barrel * 4 * barrelChance(traitsOf(outlook.player(seat)))
    case 'mustang':
      return weights.mustang
    case 'scope':
      return weights.scope
    case 'gun': {
      const gap = distance(outlook.view, seat, likelyMark(outlook, seat))
      const matters = unlimitedBangs ? gap === 1 : gap > 1 && gap <= reach
      return weights.gun * (matters ? 2 : 1)
    }
    case 'dodge':
      return weights.missed + draws
    case 'draw':
      return amount
    case 'heal':
      return weights.beer
    default:
      return weights.attack + draws
  }
}

/** What it is worth that a player loses a card, whatever becomes of it. */
export function lossValue(outlook: Outlook, seat: Seat, take: Take): number {
  const hostility = outlook.hostility(seat)
  const { me, weights } = outlook
  if (take === 'hand') {
    const player = outlook.player(seat)
    if (player.hand === 1 && traitsOf(player).refillsHand) return 0
    // The fewer cards a player has, the likelier it is that this one stood between them and a hit.
    return hostility * weights.handCard * (1 + 0.5 / (player.hand * player.life))
  }
  const lore = loreOf(take)
  if (lore.does === 'dynamite') return -dynamiteValue(outlook, seat)
  const loss = hostility * worthInPlay(outlook, seat, lore)
  const opensShot = lore.does === 'mustang' && me.distances[seat] === me.reach + 1 && outlook.bangsInHand > 0
  return opensShot ? loss + Math.max(0, shotValue(outlook, seat, true) - bestShot(outlook, me.reach)) : loss
}

export const isGear = (card: CardId): boolean =>
  ['gun', 'scope', 'barrel', 'mustang', 'gear'].includes(loreOf(card).does)
