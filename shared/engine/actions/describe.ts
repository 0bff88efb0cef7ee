import { filterBy } from '../abilities/filters'
import { query } from '../abilities/queries'
import { canHeal, cardsInHand, missingLife, timesPlayed } from '../context'
import { counterOf } from '../counters'
import { NOTHING } from '../frame'
import { priceFor } from '../prices'
import type { Action, CardKind, Reason } from '../public'
import { Offer, type Choice } from './offer'
import { targetsOf } from './targets'

const NO_TARGET: Reason = { code: 'no-target' }

function kindsIn({ kinds, kind, play }: Offer): readonly CardKind[] {
  if (kinds || !kind) return kinds ?? play.uses ?? NOTHING
  return kind.family ? [kind.id, kind.family] : [kind.id]
}

export function isBanned(offer: Offer): Reason | undefined {
  if (!offer.game.roster.holding(offer.player).hasBans) return undefined
  const { game, player, action, moment } = offer
  const ban = filterBy(game, player, 'bans', { verb: action.verb, moment, card: action.card, kinds: kindsIn(offer) })
  return ban && { code: 'banned', source: ban.ability.id }
}

/** Fills in what is left to choose, as far as the first reason why the play cannot be made. */
function fillIn(offer: Offer): Reason | undefined {
  const { game, player, source, card, action, play } = offer
  const { perTurn, pay, price, aim } = play
  if (price)
    action.price = { counter: price.counter, amount: priceFor(game, player, price.amount, action.verb, source) }
  if (perTurn !== undefined && timesPlayed(game, source) >= perTurn) return { code: 'use-limit', limit: perTurn }
  const blocked = isBanned(offer) ?? play.blocked?.(offer)
  if (blocked) return blocked
  if (action.price && counterOf(game, player, action.price.counter) < action.price.amount) {
    return { code: 'cannot-afford', ...action.price }
  }
  if (pay) {
    const from = cardsInHand(game, player).filter((each) => each !== card && (pay.fits?.(offer, each) ?? true))
    if (from.length < pay.count) return { code: 'cannot-pay', count: pay.count }
    action.pay = { count: pay.count, most: pay.most && Math.min(pay.most, from.length), from }
  }
  if (aim) {
    action.targets = targetsOf(offer, aim)
    if (action.targets.every(({ blocked }) => blocked)) return NO_TARGET
  }
  if (play.heals) {
    const printed = canHeal(game, player) ? play.heals(offer) : 0
    action.heals = printed && Math.min(missingLife(game, player), query(game, player, 'healing', printed, { source }))
  }
  if (!offer.kind) action.purpose = play.purpose
  action.warning = play.warning?.(offer)
  return undefined
}

/** The action of a choice, with what is left to choose or why it is not legal. */
export function described(choice: Choice): Action {
  if (!(choice instanceof Offer)) return choice
  if (!choice.isDescribed) choice.action.blocked ??= fillIn(choice)
  choice.isDescribed = true
  return choice.action
}

export function allDescribed(choices: readonly Choice[]): Action[] {
  const actions = new Array<Action>(choices.length)
  for (let at = 0; at < choices.length; at++) actions[at] = described(choices[at] as Choice)
  return actions
}

export const anyLegal = (choices: readonly Choice[]): boolean => choices.some((choice) => !described(choice).blocked)
