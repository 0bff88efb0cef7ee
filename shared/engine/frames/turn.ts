import * as v from 'valibot'
import { charactersOf, query, triggered } from '../abilities'
import { abilityActions, handActions, laidActions, playableAt } from '../actions/describe'
import { given, playFromHand, useAbility, useFromPlay } from '../actions/perform'
import { TURN_WINDOWS } from '../content/types'
import { field, frameKind, unwindTo, type Effects } from '../frame'
import type { Move, Seat } from '../public'
import { emit, opponentsOf, playerAt, type Table } from '../table'
import { DISCARD, drawTo, handOf, moveCards } from '../zones'

const asPlay = playableAt('play')

export const turnWindow = frameKind(
  'turn-window',
  { name: v.picklist(TURN_WINDOWS) },
  { resolve: (game, { seat, name }) => triggered(game, seat, name, {}) },
)

export const drawPhase = frameKind(
  'draw-phase',
  {},
  {
    resolve(game, { seat }) {
      const ownWay = charactersOf(game, seat).find((character) => character.drawPhase)?.drawPhase
      if (ownWay) return ownWay({ game, owner: seat })
      drawTo(game, handOf(seat), query(game, seat, 'cardsToDraw', 2, { shown: true }), 'draw')
    },
  },
)

function play(game: Table, seat: Seat, move: Move): Effects {
  if (move.verb === 'play') return playFromHand(game, seat, move, asPlay)
  return move.verb === 'use' ? useFromPlay(game, seat, move, 'play') : useAbility(game, seat, move)
}

export const playPhase = frameKind(
  'play-phase',
  {},
  {
    ask: {
      interruptible: true,
      question: () => ({ kind: 'play', shape: 'turn' }),
      actions(game, { seat }) {
        const actions = handActions(game, seat, asPlay, 'only-as-answer')
        actions.push(...laidActions(game, seat, 'play'), ...abilityActions(game, seat, 'play'), { verb: 'end' })
        return actions
      },
      answer: (game, frame, move, seat) => (move.verb === 'end' ? [] : [...play(game, seat, move), frame]),
    },
  },
)

export const discardPhase = frameKind(
  'discard-phase',
  {},
  {
    ask: {
      question(game, { seat }) {
        const { hand, life } = playerAt(game, seat)
        const needed = hand.length - query(game, seat, 'handLimit', life)
        return needed > 0 ? { kind: 'discard', shape: 'cards', needed } : undefined
      },
      actions: (game, { seat }) => playerAt(game, seat).hand.map((card) => ({ verb: 'discard', card })),
      answer(game, frame, { card }, seat) {
        moveCards(game, [given(card)], { why: 'limit', from: handOf(seat), to: DISCARD })
        return [frame]
      },
    },
  },
)

export const turnEnd = frameKind(
  'turn-end',
  {},
  { outlivesSeat: true, resolve: (game, { seat }): Effects => beginTurn(game, given(opponentsOf(game, seat)[0])) },
)

/** Gives a player the turn, and returns all its steps, or only those from the play phase on. */
export function beginTurn(game: Table, seat: Seat, from: 'start' | 'play' = 'start'): Effects {
  game.state.turn = { number: game.state.turn.number + 1, seat, played: [], laid: [] }
  emit(game, { type: 'turn', seat })
  const steps = from === 'start' ? [...TURN_WINDOWS.map((name) => turnWindow({ seat, name })), drawPhase({ seat })] : []
  steps.push(playPhase({ seat }), discardPhase({ seat }), turnEnd({ seat }))
  return steps
}

/** Skips the rest of the turn, with or without its discard phase. */
export const loseTurn = frameKind(
  'lose-turn',
  { source: field.id, stillDiscards: v.boolean() },
  {
    resolve(game, { seat, source, stillDiscards }) {
      emit(game, { type: 'skipped', seat, source })
      unwindTo(game, stillDiscards ? discardPhase : turnEnd)
    },
  },
)
