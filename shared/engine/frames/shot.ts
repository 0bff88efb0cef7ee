import * as v from 'valibot'
import { announce, charactersOf, flash, immunity, query } from '../abilities'
import { anyLegal, blockedBy, handActions, laidActions, playableAt, switchedOff } from '../actions/describe'
import { given, playFromHand, useFromPlay } from '../actions/perform'
import type { Playing } from '../content/types'
import { changed, field, frameKind, type Effects } from '../frame'
import type { Action, Reason, Seat } from '../public'
import type { Frame } from '../state'
import { emit, hasHand, opponentsOf, playerAt, type Table } from '../table'
import { check } from './check'
import { damage, takeTheHit } from './damage'
import { victory } from './elimination'

const asDodge = playableAt('dodge')

/** The ways to dodge that the whole table can see. */
function openDodges(game: Table, seat: Seat, tried: string[]): Action[] {
  const spent = (source: string): Reason | undefined => (tried.includes(source) ? { code: 'already-tried' } : undefined)
  const actions = laidActions(game, seat, 'dodge')
  for (const card of playerAt(game, seat).inPlay) {
    const { id, dodgeCheck } = game.rules.card(card)
    if (dodgeCheck)
      actions.push(blockedBy({ verb: 'use', card, check: dodgeCheck }, switchedOff(game, seat) ?? spent(id)))
  }
  for (const { id, dodgeCheck } of charactersOf(game, seat)) {
    if (dodgeCheck) actions.push(blockedBy({ verb: 'ability', character: id, check: dodgeCheck }, spent(id)))
  }
  return actions
}

export const underFire = frameKind(
  'under-fire',
  { by: field.seat, source: field.id, needed: field.count, tried: v.array(field.id) },
  {
    ask: {
      question(game, { seat, by, source, needed, tried }) {
        const isAsked = needed > 0 && (hasHand(game, seat) || anyLegal(openDodges(game, seat, tried)))
        return isAsked ? { kind: 'shot', shape: 'answer', source, by, needed } : undefined
      },
      actions: (game, { seat, tried }) => [
        ...handActions(game, seat, asDodge, 'not-an-answer'),
        ...openDodges(game, seat, tried),
        takeTheHit(game, seat, 1),
      ],
      answer(game, frame, move, seat) {
        const dodged = changed(frame, { needed: frame.needed - 1 })
        if (move.verb === 'play') return [...playFromHand(game, seat, move, asDodge, 'shot'), dodged]
        const { id, dodgeCheck } = move.card ? game.rules.card(move.card) : game.rules.character(given(move.character))
        if (!dodgeCheck) return [...useFromPlay(game, seat, move, 'dodge'), dodged]
        if (move.verb === 'ability') flash(game, seat, id)
        const tried = [...frame.tried, id]
        const [onMatch, otherwise] = [[changed(dodged, { tried })], [changed(frame, { tried })]]
        return [check({ seat, source: id, pattern: dodgeCheck, feared: false, onMatch, otherwise })]
      },
    },
    resolve(game, { seat, by, source, needed }) {
      if (needed > 0) return [damage({ seat, amount: 1, source, by })]
      emit(game, { type: 'dodged', kind: 'shot', by, target: seat, source })
    },
  },
)

/** A shot at `seat`, from a card or an ability. */
export const shot = frameKind(
  'shot',
  { by: field.seat, source: field.id },
  {
    foresee: (game, { seat, by, source }) =>
      underFire({ seat, by, source, needed: query(game, by, 'missesNeeded', 1, { source }), tried: [] }),
    resolve(game, { seat, by, source }) {
      const needed = query(game, by, 'missesNeeded', 1, { source, shown: true })
      emit(game, { type: 'attack', kind: 'shot', by, target: seat, source })
      return [underFire({ seat, by, source, needed, tried: [] })]
    },
  },
)

/** An effect on every other player whom the card can touch, one after the other. Nobody wins before the last. */
export function onEveryOpponent({ game, player, card }: Playing, effectOn: (seat: Seat) => Frame): Effects {
  const effects = opponentsOf(game, player).map((seat) => {
    const character = card && immunity(game, seat, card)
    return character ? announce({ seat, character }) : effectOn(seat)
  })
  return [...effects, victory({ seat: player })]
}
