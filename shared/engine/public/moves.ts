import type { Action, ActionKey, Move, Prompt, Take, Target } from './prompt'
import type { CardId, Seat } from './terms'

export const isSameAction = (a: ActionKey, b: ActionKey): boolean =>
  a.verb === b.verb && a.card === b.card && a.character === b.character && a.pile === b.pile

/** The move that starts an action, before any payment or target is chosen. */
export function moveOf({ verb, card, character, pile }: ActionKey): Move {
  const move: Move = { verb }
  if (card !== undefined) move.card = card
  if (character !== undefined) move.character = character
  if (pile !== undefined) move.pile = pile
  return move
}

export const acceptsPayment = ({ payOneOf }: Target, pay: readonly CardId[] = []): boolean =>
  !payOneOf || pay.some((card) => payOneOf.includes(card))

function choose<T>(items: readonly T[], count: number): T[][] {
  if (count === 0) return [[]]
  return items.flatMap((item, index) => choose(items.slice(index + 1), count - 1).map((rest) => [item, ...rest]))
}

/** The move that makes an action with the given choices. */
export function moveFor(action: Action, target?: Seat, take?: Take, pay?: CardId[]): Move {
  const move = moveOf(action)
  if (pay) move.pay = pay
  if (target !== undefined) move.target = target
  if (take) move.take = take
  return move
}

function addAimedMoves(moves: Move[], action: Action, pay?: CardId[]): void {
  if (!action.targets) moves.push(moveFor(action, undefined, undefined, pay))
  for (const target of action.targets ?? []) {
    if (target.blocked || !acceptsPayment(target, pay)) continue
    if (!target.take) moves.push(moveFor(action, target.seat, undefined, pay))
    else for (const take of target.take) moves.push(moveFor(action, target.seat, take, pay))
  }
}

/** Every way to complete the given actions. */
export function legalMoves({ actions }: Pick<Prompt, 'actions'>): Move[] {
  const moves: Move[] = []
  for (const action of actions) {
    if (action.blocked) continue
    if (!action.pay) addAimedMoves(moves, action)
    else for (const pay of choose(action.pay.from, action.pay.count)) addAimedMoves(moves, action, pay)
  }
  return moves
}
