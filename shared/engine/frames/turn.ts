import * as v from 'valibot'
import { nextTriggered } from '../abilities/windows'
import { SEAT_WINDOWS, TURN_WINDOWS, type StepWindow } from '../content/hooks'
import { emit, isTurnOf, playerAt, type GameContext } from '../context'
import { changed, field, frameKind, isPending, type Effects } from '../frame'
import type { Seat, Source } from '../public'
import { seatAfter } from '../seating'
import type { Frame, Turn } from '../state'
import { drawPhase } from './draw-phase'
import { discardPhase, playPhase } from './phases'

/** The frame is dropped once no other ability could act, so a version 1 save holds no frame that release 0.1.0 lacks. */
function openWindow(game: GameContext, frame: Frame & { name: StepWindow }): Effects | void {
  const next = nextTriggered(game, frame.seat, frame.name, frame)
  if (!next) return
  const { effects, done } = next
  return game.roster.couldActIn(frame.name) > 1 ? [...effects, changed(frame, { done })] : effects
}

export const turnWindow = frameKind(
  'turn-window',
  { name: v.picklist(TURN_WINDOWS) },
  { isStep: true, resolve: openWindow },
)

export const seatWindow = frameKind(
  'seat-window',
  { name: v.picklist(SEAT_WINDOWS) },
  { isStep: true, outlivesSeat: true, resolve: openWindow },
)

export const newTurn = (number: number, seat: Seat, extra?: Source, returned?: Seat): Turn => ({
  number,
  seat,
  played: [],
  laid: [],
  draw: undefined,
  extra,
  again: undefined,
  reached: undefined,
  returned,
  memory: undefined,
})

/** Gives a player the turn, and returns all its steps, or only those from the play phase on. */
export function beginTurn(game: GameContext, seat: Seat, from: 'start' | 'play' = 'start', extra?: Source): Effects {
  const { number, returned, reached } = game.state.turn
  game.state.turn = newTurn(number + 1, seat, extra, reached === seat ? returned : undefined)
  emit(game, { type: 'turn', seat, extra })
  if (from === 'play') return stepsFrom(game, seat, 'turnEnds')
  const ofMode = game.rules.mode(game.state.mode).turnOf?.(game, seat)
  return ofMode ?? (game.roster.turnSteps[seat] ??= stepsFrom(game, seat, 'turnBegins'))
}

/** The steps of a turn from a window on, with the phases that lead up to that window. */
export function stepsFrom(game: GameContext, seat: Seat, first: (typeof TURN_WINDOWS)[number]): Effects {
  const steps: Frame[] = []
  for (const name of TURN_WINDOWS.slice(TURN_WINDOWS.indexOf(first))) {
    if (name === 'afterDraw') steps.push(drawPhase({ seat }))
    if (name === 'turnEnds') steps.push(playPhase({ seat }), discardPhase({ seat }))
    if (game.roster.couldActIn(name) > 0) steps.push(turnWindow({ seat, name }))
  }
  steps.push(turnEnd({ seat }))
  return steps
}

/** Play reaches a seat, living or not. */
export function reachSeat(game: GameContext, seat: Seat): Effects {
  const isHeard = (name: StepWindow) => game.roster.couldActIn(name) > 0
  if (!SEAT_WINDOWS.some(isHeard)) return takeTurnAt(game, seat)
  const names = SEAT_WINDOWS.filter(isHeard)
  const { number, seat: last } = game.state.turn
  game.state.turn = { ...newTurn(number, last), reached: seat }
  return [...names.map((name) => seatWindow({ seat, name })), seatTurn({ seat })]
}

const takeTurnAt = (game: GameContext, seat: Seat): Effects =>
  playerAt(game, seat).dead ? reachSeat(game, seatAfter(game, seat)) : beginTurn(game, seat)

export const seatTurn = frameKind(
  'seat-turn',
  {},
  { isStep: true, outlivesSeat: true, resolve: (game, { seat }): Effects => takeTurnAt(game, seat) },
)

export const turnEnd = frameKind(
  'turn-end',
  {},
  {
    isStep: true,
    outlivesSeat: true,
    resolve(game, { seat }): Effects {
      const { again } = game.state.turn
      if (again !== undefined && !playerAt(game, seat).dead) return beginTurn(game, seat, 'start', again)
      return reachSeat(game, (game.rules.mode(game.state.mode).seatAfter ?? seatAfter)(game, seat))
    },
  },
)

/** The player gets one more turn after this one. */
export const extraTurn = frameKind(
  'extra-turn',
  { source: field.id },
  { resolve: (game, { source }) => void (game.state.turn.again = source) },
)

function dropSteps(game: GameContext, isKept: (frame: Frame) => boolean): void {
  const { state, rules } = game
  state.stack = state.stack.filter((frame) => !rules.frame(frame.type).rules.isStep || isKept(frame))
}

/** Skips the rest of the turn, with or without its discard phase. */
export const loseTurn = frameKind(
  'lose-turn',
  { source: field.id, stillDiscards: v.boolean() },
  {
    window: 'beforeLosingTurn',
    resolve(game, { seat, source, stillDiscards }) {
      emit(game, { type: 'skipped', seat, source })
      const isKept = ({ type, name }: Frame) =>
        type === turnEnd.type || name === 'afterTurn' || (stillDiscards && type === discardPhase.type)
      dropSteps(game, isKept)
    },
  },
)

/** Play moves on from the seat that it has reached, and nothing more happens there. */
export const passOver = frameKind(
  'pass-over',
  { source: field.id },
  {
    outlivesSeat: true,
    resolve(game, { seat, source }) {
      emit(game, { type: 'skipped', seat, source })
      dropSteps(game, () => false)
      return reachSeat(game, seatAfter(game, seat))
    },
  },
)

/** An ability can be asked about a draw phase that has left the stack. Cards are still due then. */
const hasYetToDraw = (game: GameContext): boolean => isPending(game, drawPhase) || Boolean(game.state.turn.draw?.due)

/** Whether it is this player's turn, its draw phase is over and its play phase is not. */
export const isPlayPhaseOf = (game: GameContext, seat: Seat): boolean =>
  isTurnOf(game, seat) && isPending(game, playPhase) && !hasYetToDraw(game)

/** Whether a player has come back for this turn, and has yet to draw. */
export const isArriving = (game: GameContext, seat: Seat): boolean =>
  game.state.turn.returned === seat && (game.state.turn.reached === seat || hasYetToDraw(game))
