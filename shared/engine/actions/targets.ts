import { filterBy } from '../abilities/filters'
import type { Aim } from '../content/play'
import { cardsInHand, playerAt, sharesHand, type GameContext } from '../context'
import { distancesFrom, reachOf } from '../distance'
import { NOTHING } from '../frame'
import { hasFace, type CardId, type Reason, type Seat, type Take, type Target } from '../public'
import type { Offer } from './offer'

const NO_CARDS: Reason = { code: 'no-cards' }

/** The cards in play that can be taken or destroyed. */
export const looseCards = (game: GameContext, seat: Seat): CardId[] => playerAt(game, seat).inPlay.filter(hasFace)

/** What a player can lose, apart from the card being played and `spent` of their hand cards. */
export function takesFrom(game: GameContext, seat: Seat, played?: CardId, spent = 0): Take[] {
  const takes: Take[] = cardsInHand(game, seat).length > spent ? ['hand'] : []
  for (const card of playerAt(game, seat).inPlay) if (card !== played && hasFace(card)) takes.push(card)
  return takes
}

/** What keeps another player's card off this player. */
export const immunity = (game: GameContext, seat: Seat, card: CardId | undefined) =>
  card !== undefined && hasFace(card) ? filterBy(game, seat, 'immuneTo', { card }) : undefined

/** A play with no suit of its own gets past an immunity if one of the cards paid would. */
function applyImmunity({ game, card, action, play }: Offer, target: Target): void {
  const hasOwnSuit = card !== undefined && hasFace(card) && !play.pay?.countsForSuit
  const cards = hasOwnSuit ? [card] : (action.pay?.from ?? NOTHING)
  const stopped = cards.filter((each) => immunity(game, target.seat, each))
  const active = immunity(game, target.seat, stopped[0])
  if (!active) return
  const { id } = active.ability
  if (stopped.length < cards.length) {
    Object.assign(target, { payOneOf: cards.filter((each) => !stopped.includes(each)), immune: id })
  } else
    target.blocked = active.origin === 'character' ? { code: 'immune', character: id } : { code: 'banned', source: id }
}

function outOfRange(within: Aim['within'], distance: number, reach: number): Reason | undefined {
  if (within === 'reach') return distance > reach ? { code: 'out-of-reach', distance, reach } : undefined
  return within !== undefined && distance > within ? { code: 'too-far', distance, limit: within } : undefined
}

function addTakes(offer: Offer, takes: NonNullable<Aim['takes']>, target: Target): void {
  const { game, player, card, action } = offer
  const spent = sharesHand(game, target.seat, player) ? (action.pay?.count ?? 0) + (action.verb === 'play' ? 1 : 0) : 0
  const cards = takes === true ? takesFrom(game, target.seat, card, spent) : takes(offer, target.seat)
  if (cards.length > 0) target.take = cards
  else target.blocked = NO_CARDS
}

export function targetsOf(offer: Offer, aim: Aim): Target[] {
  const { game, player } = offer
  const { within, orSelf, atTheDead, only, ownSeats, takes, also, ignoresImmunity } = aim
  const distances = within === undefined ? undefined : distancesFrom(game, player)
  const reach = within === 'reach' ? reachOf(game, player) : 0
  const { players } = game.state
  const targets: Target[] = []
  for (let seat = 0; seat < players.length; seat++) {
    if (players[seat]?.dead !== atTheDead || (seat === player && !orSelf)) continue
    if ((only && only(offer) !== seat) || (ownSeats && !sharesHand(game, seat, player))) continue
    const blocked = outOfRange(within, distances?.[seat] ?? 0, reach) ?? aim.blocked?.(offer, seat)
    const target: Target = { seat, blocked, warning: undefined, take: undefined }
    targets.push(target)
    if (blocked) continue
    if (seat !== player && !ignoresImmunity && !atTheDead && game.roster.holding(seat).hasImmunity)
      applyImmunity(offer, target)
    if (takes && !target.blocked) addTakes(offer, takes, target)
    if (target.blocked) continue
    if (aim.warning) target.warning = aim.warning(offer, seat)
    else if (seat !== player && !ownSeats && sharesHand(game, seat, player)) target.warning = 'yourself'
  }
  if (also) {
    const legal = targets.filter(({ blocked }) => !blocked)
    const seats = legal.map(({ seat }) => seat)
    for (const target of legal) {
      const further = also(offer, target.seat, seats)
      if (further.most > 0 && further.from.length > 0) target.also = further
    }
  }
  return targets
}
