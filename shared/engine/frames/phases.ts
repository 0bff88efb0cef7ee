import { filterBy } from '../abilities/filters'
import { query } from '../abilities/queries'
import { triggered } from '../abilities/windows'
import { handChoices } from '../actions/hand'
import { newAction } from '../actions/offer'
import { addAbilityChoices, addLaidChoices } from '../actions/table-choices'
import type { Deed } from '../content/hooks'
import { momentOf } from '../content/play'
import { cardsInHand, given, playerAt, type GameContext } from '../context'
import { frameKind, joined, NOTHING, type Effects } from '../frame'
import type { CardId, Question, Reason, Seat } from '../public'
import { DISCARD, handOf, moveCards } from '../zones'

export const PLAY = momentOf('play')
const PLAY_QUESTION: Question = { kind: 'play', shape: 'turn' }
const END = newAction('end', undefined)
const ENDING: Deed = { verb: 'end', moment: PLAY, kinds: NOTHING }

/** Why a player may not end their play phase yet. */
export function banOnEnding(game: GameContext, seat: Seat): Reason | undefined {
  const ban = game.roster.holding(seat).hasBans ? filterBy(game, seat, 'bans', ENDING) : undefined
  return ban && { code: 'banned', source: ban.ability.id }
}

export const playPhase = frameKind(
  'play-phase',
  {},
  {
    isStep: true,
    ask: {
      interruptible: true,
      question: () => PLAY_QUESTION,
      actions(game, { seat }) {
        const choices = handChoices(game, seat, PLAY)
        addLaidChoices(choices, game, seat, PLAY)
        addAbilityChoices(choices, game, seat, PLAY)
        const ban = banOnEnding(game, seat)
        choices.push(ban ? newAction('end', undefined, ban) : END)
        return choices
      },
    },
  },
)

export const handLimitOf = (game: GameContext, seat: Seat): number =>
  query(game, seat, 'handLimit', playerAt(game, seat).life)

function discardOverLimit(game: GameContext, seat: Seat, card: CardId): Effects {
  const to = query(game, seat, 'pileToDiscardOn', DISCARD)
  moveCards(game, [card], { why: 'limit', from: handOf(seat), to })
  return triggered(game, seat, 'discarded', { card, to })
}

/** A player who may keep nothing has no choice, and is not asked. */
export const discardPhase = frameKind(
  'discard-phase',
  {},
  {
    isStep: true,
    ask: {
      question(game, { seat }) {
        const limit = handLimitOf(game, seat)
        const needed = cardsInHand(game, seat).length - limit
        return needed > 0 && limit > 0 ? { kind: 'discard', shape: 'cards', needed } : undefined
      },
      actions: (game, { seat }) => cardsInHand(game, seat).map((card) => game.rules.copy(card).discard),
      answer: (game, frame, { card }, seat) => joined(discardOverLimit(game, seat, given(card)), [frame]),
    },
    resolve(game, { seat }) {
      if (handLimitOf(game, seat) > 0) return
      return [...cardsInHand(game, seat)].flatMap((card) => discardOverLimit(game, seat, card))
    },
  },
)
