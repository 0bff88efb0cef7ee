import * as v from 'valibot'
import {
  borrow,
  cancel,
  discardPhase,
  emit,
  field,
  frameKind,
  fullAction,
  given,
  loseTurn,
  markOf,
  playerAt,
  playPhase,
  seatsPlayedWith,
  setMark,
  stepsFrom,
  triggered,
  turnEnd,
  type Action,
  type Effects,
  type GameContext,
  type Question,
  type Seat,
} from '../../engine/kit'
import { disengage, engage, isInCover } from './engagement'
import { HELD, isAlive, isHeld, partnerOf, stepForward } from './stance'

const CHECKS = ['hazardCheck', 'captivityCheck'] as const

export const EXPOSE: Question = { kind: 'expose', shape: 'seats' }

export const exposing = (seats: Seat[]): Action[] => [
  fullAction({ verb: 'choose', option: 'expose', targets: seats.map((seat) => ({ seat })) }),
]

const ownCheck = frameKind(
  'own-check',
  { name: v.picklist(CHECKS) },
  { resolve: (game, { seat, name }) => triggered(game, seat, name, {}) },
)

/** Takes the place of a lost turn: only the one character is kept out of it. */
export const hold = frameKind(
  'hold-character',
  { source: field.id },
  {
    resolve(game, { seat, source }) {
      cancel(game, loseTurn)
      setMark(game, seat, HELD, source)
    },
  },
)

const freeOf = (game: GameContext, seat: Seat): Seat[] =>
  seatsPlayedWith(game, seat).filter((each) => isAlive(game, each) && !isHeld(game, each))

function playWith(game: GameContext, seat: Seat): Effects {
  stepForward(game, seat)
  return stepsFrom(game, seat, 'beforeDraw')
}

const exposeOne = frameKind(
  'expose',
  {},
  {
    isStep: true,
    ask: {
      question: (game, { seat }) => (freeOf(game, seat).length > 1 ? EXPOSE : undefined),
      actions: (game, { seat }) => exposing(freeOf(game, seat)),
      answer: (game, _, { target }) => playWith(game, given(target)),
    },
    resolve(game, { seat }) {
      const [only] = freeOf(game, seat)
      if (only !== undefined) return playWith(game, only)
      emit(game, { type: 'skipped', seat, source: given(markOf(game, seat, HELD)) })
      return [...(game.state.options.jail === 'skip-to-discard' ? [discardPhase({ seat })] : []), turnEnd({ seat })]
    },
  },
)

export const TURN_FRAMES = [ownCheck, hold, exposeOne]

/** The checks are listed as the turn begins, so a Dynamite that is passed to the partner is not checked again. */
export function turnOf(game: GameContext, exposed: Seat): Effects {
  const own = seatsPlayedWith(game, exposed)
  game.state.players.forEach((_, seat) => setMark(game, seat, HELD, undefined))
  for (const seat of own) borrow(game, seat, [])
  const checks = CHECKS.flatMap((name) =>
    own
      .filter((seat) => playerAt(game, seat).inPlay.some((card) => game.rules.card(card).triggers?.[name]))
      .flatMap((seat) => {
        const check = ownCheck({ seat, name })
        return isInCover(game, seat) ? [engage({ seat }), check, disengage({ seat })] : [check]
      }),
  )
  return [...checks, exposeOne({ seat: exposed })]
}

/** The partner of a dead character is exposed, and goes on with what is left of the turn. */
export function takeOverFrom(game: GameContext, dead: Seat): void {
  const { state, rules } = game
  const seat = partnerOf(game, dead)
  stepForward(game, seat)
  state.stack = state.stack.flatMap((frame) => {
    if (frame.seat !== dead || !rules.frame(frame.type).rules.isStep) return [frame]
    return frame.type === playPhase.type && isHeld(game, seat) ? [] : [{ ...frame, seat }]
  })
}
