import { showAbility } from '../abilities/show'
import { triggered } from '../abilities/windows'
import type { Card } from '../content/types'
import { emit, given } from '../context'
import { addToCounter } from '../counters'
import { NOTHING, type Effects } from '../frame'
import type { Move } from '../public'
import { DISCARD, handOf, inFrontOf, moveCards, named, transfer } from '../zones'
import { described } from './describe'
import type { Offer } from './offer'

function putDown({ game, player: seat, moment, action, allowedBy }: Offer, kind: Card, move: Move): void {
  const { verb, as, mode } = action
  const { target, also, take } = move
  const card = given(action.card)
  const isLaid = verb === 'play' && kind.colour !== 'brown'
  const from = verb === 'play' ? handOf(seat) : inFrontOf(seat)
  const to = isLaid ? inFrontOf(target ?? seat) : DISCARD
  if (allowedBy !== undefined && game.rules.isCharacter(allowedBy)) showAbility(game, seat, allowedBy)
  if (isLaid) game.state.turn.laid.push(card)
  transfer(game, card, from, to)
  if (!game.records) return
  const way = mode === as ? undefined : mode
  emit(game, {
    type: 'play',
    seat,
    card,
    from: named(game, from),
    to,
    as,
    mode: way,
    target,
    also,
    take,
    answer: moment.answer,
  })
}

function show({ game, player: seat, source, action: { verb, character, mode } }: Offer, { target }: Move): void {
  if (character !== undefined) showAbility(game, seat, character, target)
  else if (verb === 'use') emit(game, { type: 'effect', seat, source, mode, target })
}

/** Makes a move that has been checked against its offer, and returns its effects. */
export function perform(offer: Offer, move: Move): Effects {
  const { game, player, source, card, moment, play, kind, allowedBy } = offer
  const { target = player, also = NOTHING, take = 'hand', pay = NOTHING } = move
  const price = play.price && described(offer).price
  if (kind) putDown(offer, kind, move)
  else show(offer, move)
  if (moment.name === 'play' && !moment.forced) {
    game.state.turn.played.push(play.countsAs ?? source)
    if (allowedBy !== undefined) game.state.turn.played.push(allowedBy)
  }
  if (price) addToCounter(game, player, price.counter, -price.amount)
  if (!play.pay?.movedByEffect) moveCards(game, pay, { why: 'pay', from: handOf(player), to: DISCARD })
  const effects = play.effect?.({ game, player, source, card, moment, target, also, take, pay }) ?? NOTHING
  if (!kind || move.verb !== 'play') return effects
  const following = triggered(game, player, 'played', { card: given(move.card), kind, play, moment })
  return following.length > 0 ? [...effects, ...following] : effects
}
