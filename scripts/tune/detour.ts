import { anyOf } from '@shared/bots/bot'
import { keyOf } from '@shared/bots/search/candidates'
import { legalMoves, type Move, type Prompt, type Seat } from '@shared/engine'
import { mayEnd, sortOf } from './holding-back'

/** Of the detours from a move in the play phase, the shares that hold it back and that aim it elsewhere. The rest play another. */
const HOLD_BACK = 0.55
const AIM_ELSEWHERE = 0.3

/** Another move in the place of the one that was chosen, or none of its sort for the rest of the turn. */
export type Detour = Move | 'hold back'

/** Something that the player might have done instead. A move that is plainly foolish would teach nothing. */
export function detourFrom(chosen: Move, prompt: Prompt, seat: Seat, random: () => number): Detour | undefined {
  const legal = prompt.actions.filter(({ blocked }) => !blocked)
  const isPlay = prompt.question?.shape === 'turn' && chosen.verb !== 'end'
  if (prompt.question?.timed || (!isPlay && legal.some(({ check }) => check))) return undefined
  const lot = isPlay ? random() : 1
  if (lot < HOLD_BACK) return mayEnd(prompt) ? 'hold back' : undefined
  const isAlike = lot < HOLD_BACK + AIM_ELSEWHERE
  const actions = legal.filter(({ verb, warning, cost }) => verb !== 'end' && !warning && !cost?.outcome)
  const others = actions
    .filter((action) => !isAlike || sortOf(action) === sortOf(chosen))
    .map((action) => legalMoves({ actions: [action] }))
    .map((moves) => moves.filter((move) => move.target !== seat && keyOf(move) !== keyOf(chosen)))
    .filter((moves) => moves.length > 0)
  return others.length > 0 ? anyOf(anyOf(others, random), random) : undefined
}
