import { filterBy, silencerOf } from '../abilities/filters'
import type { Active } from '../abilities/roster'
import { ON_AN_OWN_SEAT, type Moment, type Play } from '../content/play'
import type { Card, StandIn } from '../content/types'
import { cardsInHand, hasHand, playerAt, timesPlayed, type GameContext } from '../context'
import type { CardId, CardKind, Seat } from '../public'
import { seatsPlayedWith } from '../seating'
import { described, isBanned } from './describe'
import { Offer, type Choice } from './offer'

export const isOfKind = ({ id, family }: Card, kind: CardKind): boolean => id === kind || family === kind

function inTurn(game: GameContext, seat: Seat, { fromHand }: Card): Play | undefined {
  if (!game.roster.hasSharedHands) return fromHand.play
  const hasChoice = seatsPlayedWith(game, seat).some((each) => each !== seat && !playerAt(game, each).dead)
  return (hasChoice && fromHand[ON_AN_OWN_SEAT]) || fromHand.play
}

/** A hand card played as a kind, if that kind is played at this moment. */
export function cardOffer(game: GameContext, seat: Seat, moment: Moment, card: CardId, kind: Card): Offer | undefined {
  const play = moment.name === 'play' ? inTurn(game, seat, kind) : kind.fromHand[moment.name]
  if (!play) return undefined
  const offer = new Offer(game, seat, moment, undefined, kind.id, play, card)
  offer.kind = kind
  return offer
}

function standInOffer(game: GameContext, owner: Seat, moment: Moment, card: CardId, active: Active, standIn: StandIn) {
  const { as, only, perTurn, when } = standIn
  if (only !== undefined && !isOfKind(game.rules.card(card), only)) return undefined
  if (when && !when({ game, owner, ownCard: active.card, card, moment })) return undefined
  const offer = cardOffer(game, owner, moment, card, game.rules.kind(as))
  if (!offer || silencerOf(game, owner, active)) return undefined
  offer.allowedBy = active.ability.id
  offer.kinds = only === undefined ? [as] : [as, only]
  offer.action.as = as
  if (perTurn !== undefined && timesPlayed(game, offer.allowedBy) >= perTurn) {
    offer.action.blocked = { code: 'use-limit', limit: perTurn }
  }
  return offer
}

/** The ways to play one hand card now. In an answer, a card that will do as itself stands in for nothing. */
export function waysToPlay(game: GameContext, seat: Seat, moment: Moment, card: CardId): Offer[] {
  const own = cardOffer(game, seat, moment, card, game.rules.card(card))
  const ways = own ? [own] : []
  if (own && moment.name !== 'play' && !described(own).blocked) return ways
  for (const active of game.roster.of(seat)) {
    for (const standIn of active.standIns ?? []) {
      if (standIn.as === game.rules.card(card).id || ways.some(({ source }) => source === standIn.as)) continue
      const offer = standInOffer(game, seat, moment, card, active, standIn)
      if (!offer) continue
      if (ways.length > 0) offer.action.mode = standIn.as
      ways.push(offer)
    }
  }
  return ways
}

/** Every way to play each hand card, or why it has none. */
export function handChoices(game: GameContext, seat: Seat, moment: Moment): Choice[] {
  const choices: Choice[] = []
  const { hasStandIns } = game.roster.holding(seat)
  const isTurn = moment.name === 'play'
  for (const card of cardsInHand(game, seat)) {
    const copy = game.rules.copy(card)
    const unplayable = isTurn ? copy.onlyAsAnswer : copy.notAnAnswer
    const ways = hasStandIns ? waysToPlay(game, seat, moment, card) : undefined
    if (ways?.length) choices.push(...ways)
    else choices.push(cardOffer(game, seat, moment, card, copy.kind) ?? unplayable)
  }
  return choices
}

/** Whether a hand card could be played as a kind at this moment, as itself or as a stand-in. */
export const canBePlayedAs = (game: GameContext, seat: Seat, moment: Moment, card: CardId, kind: CardKind): boolean =>
  waysToPlay(game, seat, moment, card).some((way) => way.source === kind && !way.action.blocked && !isBanned(way))

/** Whether, for all that the table knows, the player holds a card for this moment. */
export function mightAnswer(game: GameContext, player: Seat, moment: Moment): boolean {
  if (!hasHand(game, player)) return false
  for (const { id, fromHand } of game.rules.playedAt(moment.name)) {
    if (!game.rules.isInGame(id, game.state.sets)) continue
    if (fromHand[moment.name]?.blocked?.({ game, player, source: id, moment })) continue
    if (!filterBy(game, player, 'bans', { verb: 'play', moment, kinds: [id] })) return true
  }
  return false
}
