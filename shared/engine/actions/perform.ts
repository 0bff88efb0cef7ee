import { charactersOf, flash, triggered } from '../abilities'
import type { Card, Play } from '../content/types'
import type { Effects } from '../frame'
import { afterHold } from '../frames/hold'
import type { CardId, EventOf, Move, QuestionKind, Seat } from '../public'
import { emit, type Table } from '../table'
import { DISCARD, handOf, inFrontOf, moveCards, transfer } from '../zones'
import { countsAs } from './describe'

// Every move that arrives here has been checked against its prompt.

/** A part of a move that its action requires. */
export function given<Part>(part: Part | undefined): Part {
  if (part === undefined) throw new Error('A legal move lacks a part')
  return part
}

function takeEffect(game: Table, player: Seat, source: string, play: Play, move: Move): Effects {
  const { card, pay, target = player, take = 'hand' } = move
  if (pay) moveCards(game, pay, { why: 'pay', from: handOf(player), to: DISCARD })
  return play.effect?.({ game, player, source, card, target, take }) ?? []
}

function putDown(game: Table, seat: Seat, move: Move, kind: Card, answer?: QuestionKind): CardId {
  const card = given(move.card)
  const isLaid = move.verb === 'play' && kind.colour !== 'brown'
  const from = move.verb === 'play' ? handOf(seat) : inFrontOf(seat)
  const to = isLaid ? inFrontOf(move.target ?? seat) : DISCARD
  const event: EventOf<'play'> = { type: 'play', seat, card, from, to }
  const own = game.rules.card(card)
  if (kind !== own) {
    event.as = kind.id
    flash(game, seat, given(charactersOf(game, seat).find(({ standIn }) => standIn?.(own.id) === kind.id)).id)
  }
  if (move.target !== undefined) event.target = move.target
  if (move.take !== undefined) event.take = move.take
  if (answer) event.answer = answer
  else game.state.turn.played.push(kind.id)
  if (isLaid) game.state.turn.laid.push(card)
  transfer(game, card, from, to)
  emit(game, event)
  return card
}

/** Plays a hand card, in the play phase or as the `answer` to a question. */
export function playFromHand(
  game: Table,
  seat: Seat,
  move: Move,
  playOf: (kind: Card) => Play | undefined,
  answer?: QuestionKind,
): Effects {
  const kind = given(countsAs(game, seat, game.rules.card(given(move.card)), playOf))
  const card = putDown(game, seat, move, kind, answer)
  const effects = takeEffect(game, seat, kind.id, given(playOf(kind)), move)
  return answer ? [...effects, ...afterHold(game, triggered(game, seat, 'answered', { card }))] : effects
}

/** Discards a card in play for its effect. */
export function useFromPlay(game: Table, seat: Seat, move: Move, moment: 'play' | 'dodge'): Effects {
  const kind = game.rules.card(given(move.card))
  putDown(game, seat, move, kind, moment === 'dodge' ? 'shot' : undefined)
  return takeEffect(game, seat, kind.id, given(kind.fromPlay[moment]), move)
}

export function useAbility(game: Table, seat: Seat, move: Move): Effects {
  const { id, use } = game.rules.character(given(move.character))
  flash(game, seat, id, move.target)
  if (!use?.anyTime) game.state.turn.played.push(id)
  return takeEffect(game, seat, id, given(use), move)
}
