import { charactersOf, query, switchedOffBy } from '../abilities'
import type { Card, Play, Playing, Uses } from '../content/types'
import type { Action, CardId, Reason, Seat } from '../public'
import { missingLife, playerAt, timesPlayed, type Table } from '../table'
import { targetsOf } from './targets'

export type Moment = keyof Uses

/** Marks an action as not legal, if there is a reason. */
export function blockedBy(action: Action, reason: Reason | undefined): Action {
  if (reason) action.blocked = reason
  return action
}

/** Fills in what is left to choose for a play, or why it cannot be made. */
function described(action: Action, play: Play, context: Playing): Action {
  const { game, player, source, card } = context
  const { perTurn, pay, aim } = play
  if (perTurn !== undefined && timesPlayed(game, source) >= perTurn) {
    return blockedBy(action, { code: 'use-limit', limit: perTurn })
  }
  if (blockedBy(action, play.blocked?.(context)).blocked) return action
  if (pay) {
    const fits = (each: CardId) => each !== card && (!pay.colour || game.rules.card(each).colour === pay.colour)
    const from = playerAt(game, player).hand.filter(fits)
    if (from.length < pay.count) return blockedBy(action, { code: 'cannot-pay', count: pay.count })
    action.pay = { count: pay.count, from }
  }
  if (aim) {
    action.targets = targetsOf(context, aim, action)
    if (action.targets.every(({ blocked }) => blocked)) return blockedBy(action, { code: 'no-target' })
  }
  if (play.heals) {
    const printed = play.heals(context)
    action.heals = printed && Math.min(missingLife(game, player), query(game, player, 'healing', printed, { source }))
  }
  if (action.verb === 'ability' && play.purpose) action.purpose = play.purpose
  const warning = play.warning?.(context)
  if (warning) action.warning = warning
  return action
}

/** The kind that a hand card counts as here: its own if that fits, else one that it may stand in for. */
export function countsAs(game: Table, seat: Seat, own: Card, fits: (kind: Card) => unknown): Card | undefined {
  if (fits(own)) return own
  for (const character of charactersOf(game, seat)) {
    const other = character.standIn?.(own.id)
    if (other !== undefined && fits(game.rules.kind(other))) return game.rules.kind(other)
  }
  return undefined
}

export const playableAt =
  (moment: Moment) =>
  (kind: Card): Play | undefined =>
    kind.fromHand[moment]

/** An action for every hand card. `playOf` gives the way in which a kind of card is played now, if there is one. */
export function handActions(
  game: Table,
  player: Seat,
  playOf: (kind: Card) => Play | undefined,
  otherwise: 'only-as-answer' | 'not-an-answer',
): Action[] {
  return playerAt(game, player).hand.map((card) => {
    const action: Action = { verb: 'play', card }
    const own = game.rules.card(card)
    const kind = countsAs(game, player, own, playOf)
    const play = kind && playOf(kind)
    if (!kind || !play) return blockedBy(action, { code: otherwise })
    if (kind !== own) action.as = kind.id
    return described(action, play, { game, player, source: kind.id, card })
  })
}

/** Why none of the cards in front of a player works now. */
export function switchedOff(game: Table, seat: Seat): Reason | undefined {
  const character = switchedOffBy(game, seat)
  return character === undefined ? undefined : { code: 'switched-off', character }
}

/** An action for every card in play that is discarded for its effect, at this moment or at another. */
export function laidActions(game: Table, player: Seat, moment: 'play' | 'dodge'): Action[] {
  const actions: Action[] = []
  for (const card of playerAt(game, player).inPlay) {
    const { id, fromPlay } = game.rules.card(card)
    if (!fromPlay.play && !fromPlay.dodge) continue
    const action: Action = { verb: 'use', card }
    const play = fromPlay[moment]
    actions.push(action)
    if (!play) action.blocked = { code: moment === 'play' ? 'only-as-answer' : 'not-an-answer' }
    else if (game.state.turn.laid.includes(card)) action.blocked = { code: 'just-laid' }
    else if (!blockedBy(action, switchedOff(game, player)).blocked) {
      described(action, play, { game, player, source: id, card })
    }
  }
  return actions
}

/** The abilities that a player uses at will: those that work at any time, or those of the play phase. */
export function abilityActions(game: Table, player: Seat, when: 'any-time' | 'play'): Action[] {
  const actions: Action[] = []
  for (const { id, use } of charactersOf(game, player)) {
    if (!use || (when === 'any-time') !== Boolean(use.anyTime)) continue
    actions.push(described({ verb: 'ability', character: id }, use, { game, player, source: id }))
  }
  return actions
}

export const anyLegal = (actions: readonly Action[]): boolean => actions.some(({ blocked }) => !blocked)
