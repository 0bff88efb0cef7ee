import * as v from 'valibot'
import { silencedReason } from '../abilities/filters'
import { query, queryShown } from '../abilities/queries'
import { announce, showAbility } from '../abilities/show'
import { anyLegal } from '../actions/describe'
import { handChoices } from '../actions/hand'
import type { Choice } from '../actions/offer'
import { actionFor, addLaidChoices } from '../actions/table-choices'
import { immunity } from '../actions/targets'
import { momentOf, type Moment, type Playing } from '../content/play'
import { emit, given, hasHand, type GameContext } from '../context'
import { field, frameKind, NOTHING, type Effects, type FrameData } from '../frame'
import { hasFace, type Reason, type Seat } from '../public'
import { opponentsOf } from '../seating'
import type { Frame } from '../state'
import { check } from './check'
import { damage, passCosting, takeTheHit } from './damage'
import { victory } from './elimination'
import { discardFromPlay } from './cards'

const ALREADY_TRIED: Reason = { code: 'already-tried' }

const CARDS_FIRST = [false, true]

const shotFields = {
  /** Absent when it comes from nobody. */
  by: v.optional(field.seat),
  source: field.id,
  /** The cards that it was fired with. */
  cards: v.optional(field.ids),
  /** The damage of a hit, if not 1. */
  amount: v.optional(field.count),
  /** It is aimed at this card in play, which a hit discards in place of any damage. */
  take: v.optional(field.id),
  /** What else follows a hit, and what follows a dodge. */
  onHit: v.optional(field.frames),
  onDodge: v.optional(field.frames),
}

const underFireFields = { ...shotFields, needed: field.count, tried: field.ids, unanswerable: field.flag }
type UnderFire = FrameData<typeof underFireFields>

const dodging = ({ source, by }: UnderFire): Moment => momentOf('dodge', 'shot', source, by)

/** Adds the ways to dodge that the whole table can see: the cards, and then the characters. */
function withOpenDodges(choices: Choice[], game: GameContext, frame: UnderFire, moment: Moment): Choice[] {
  const { seat, tried } = frame
  addLaidChoices(choices, game, seat, moment)
  for (const ofCharacter of CARDS_FIRST) {
    for (const active of game.roster.of(seat)) {
      if (!active.dodgeCheck || (active.origin === 'character') !== ofCharacter) continue
      const spent = tried.includes(active.ability.id) ? ALREADY_TRIED : undefined
      const action = actionFor(active, silencedReason(game, seat, active) ?? spent)
      action.check = active.dodgeCheck
      choices.push(action)
    }
  }
  return choices
}

export const underFire = frameKind('under-fire', underFireFields, {
  window: 'beforeAnswering',
  ask: {
    question(game, frame) {
      const { seat, by, source, needed, unanswerable } = frame
      if (needed === 0 || unanswerable) return undefined
      const isAsked = hasHand(game, seat) || anyLegal(withOpenDodges([], game, frame, dodging(frame)))
      return isAsked ? { kind: 'shot', shape: 'answer', source, by, needed } : undefined
    },
    actions(game, frame) {
      const { seat, take, amount = 1 } = frame
      const moment = dodging(frame)
      const choices = withOpenDodges(handChoices(game, seat, moment), game, frame, moment)
      choices.push(take ? passCosting({ life: 0, card: take }) : takeTheHit(game, seat, amount))
      return choices
    },
    afterOffer: (_, frame, { play }) => [{ ...frame, needed: play.cancels ? 0 : frame.needed - 1 }],
    answer(game, frame, { card, character }, seat) {
      const { id, dodgeCheck } = card ? game.rules.card(card) : game.rules.character(given(character))
      if (character) showAbility(game, seat, id)
      const tried = [...frame.tried, id]
      const [onMatch, otherwise] = [[{ ...frame, tried, needed: frame.needed - 1 }], [{ ...frame, tried }]]
      return [check({ seat, source: id, pattern: given(dodgeCheck), feared: false, onMatch, otherwise })]
    },
  },
  resolve(game, { seat, by, source, needed, amount = 1, take, onHit = NOTHING, onDodge }) {
    if (needed === 0) {
      emit(game, { type: 'dodged', kind: 'shot', by, target: seat, source })
      return onDodge
    }
    const loss = take
      ? discardFromPlay({ seat, card: take, why: 'forfeit' })
      : damage({ seat, amount, source, by, fromShot: true })
    return [loss, ...onHit]
  },
})

const ownFields = { ...shotFields, needed: v.optional(field.count) }

function arrived(game: GameContext, frame: FrameData<typeof ownFields>, ask: typeof query): Frame {
  const { seat, by, source, cards, amount, take, onHit, onDodge } = frame
  const needed = frame.needed ?? (by === undefined ? 1 : ask(game, by, 'missesNeeded', 1, { source }))
  return underFire({ seat, by, source, cards, amount, take, onHit, onDodge, needed, tried: [] })
}

/** A shot at `seat`. With `needed`, no ability changes how many dodges it takes. */
export const shot = frameKind('shot', ownFields, {
  foresee: (game, frame) => arrived(game, frame, query),
  resolve(game, frame) {
    const { seat, by, source, cards, take } = frame
    const next = arrived(game, frame, queryShown)
    emit(game, { type: 'attack', kind: 'shot', by, target: seat, source, cards, take })
    return [next]
  },
})

/** The shot of a play: its player's, and fired with its card and its payment. */
export const shotBy = ({ player, source, card, pay = NOTHING }: Playing & { pay?: readonly string[] }, seat: Seat) =>
  shot({ seat, by: player, source, cards: card !== undefined && hasFace(card) ? [card].concat(pay) : pay.slice() })

/** An effect on each of some players whom the card can touch, one after the other. Nobody wins before the last. */
export function onEach({ game, player, card }: Playing, seats: Seat[], effectOn: (seat: Seat) => Frame): Effects {
  const effects = seats.map((seat) => {
    const shield = seat === player ? undefined : immunity(game, seat, card)
    return shield ? announce({ seat, character: shield.ability.id }) : effectOn(seat)
  })
  return [...effects, victory({ seat: player })]
}

export const onEveryOpponent = (context: Playing, effectOn: (seat: Seat) => Frame): Effects =>
  onEach(context, opponentsOf(context.game, context.player), effectOn)
