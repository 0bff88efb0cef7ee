import type { Action, ActionKey, Move, Prompt, Take, Target } from './prompt'
import type { CardId, Seat } from './terms'

export const isSameAction = (a: ActionKey, b: ActionKey): boolean =>
  a.card === b.card &&
  a.verb === b.verb &&
  a.character === b.character &&
  a.source === b.source &&
  a.pile === b.pile &&
  a.option === b.option &&
  a.mode === b.mode

export const acceptsPayment = ({ payOneOf }: Target, pay?: readonly CardId[]): boolean =>
  !payOneOf || (pay !== undefined && pay.some((card) => payOneOf.includes(card)))

/** The move that makes an action with the given choices. It has every field, since one shape is faster to read. */
export function moveFor(action: ActionKey, target?: Seat, take?: Take, pay?: CardId[], also?: Seat[]): Move {
  const { verb, card, character, source, pile, option, mode } = action
  return { verb, card, character, source, pile, option, mode, pay, target, also: also?.length ? also : undefined, take }
}

/** The move that starts an action, before any payment or target is chosen. */
export const moveOf = (action: ActionKey): Move => moveFor(action)

function choose<T>(items: readonly T[], count: number): T[][] {
  if (count === 0) return [[]]
  return items.flatMap((item, index) => choose(items.slice(index + 1), count - 1).map((rest) => [item, ...rest]))
}

function payments({ count, most = count, from }: NonNullable<Action['pay']>): CardId[][] {
  const larger = Array.from({ length: most - count }, (_, more) => from.slice(0, count + more + 1))
  return [...choose(from, count), ...larger]
}

function furtherSeats({ from, least, most }: NonNullable<Target['also']>): Seat[][] {
  return Array.from({ length: most - least + 1 }, (_, more) => choose(from, least + more)).flat()
}

function addAimedMoves(moves: Move[], action: Action, pay?: CardId[]): void {
  if (!action.targets) return void moves.push(moveFor(action, undefined, undefined, pay))
  for (const target of action.targets) {
    if (target.blocked || !acceptsPayment(target, pay)) continue
    const { seat, take, also } = target
    if (take) for (const each of take) moves.push(moveFor(action, seat, each, pay))
    else if (also) for (const each of furtherSeats(also)) moves.push(moveFor(action, seat, undefined, pay, each))
    else moves.push(moveFor(action, seat, undefined, pay))
  }
}

/**
 * The ways to complete the given actions. Two sorts would be too many to list: further targets come in one order only,
 * and a payment above the least comes once for each size.
 */
export function legalMoves({ actions }: Pick<Prompt, 'actions'>): Move[] {
  const moves: Move[] = []
  for (const action of actions) {
    if (action.blocked) continue
    if (!action.pay) addAimedMoves(moves, action)
    else for (const pay of payments(action.pay)) addAimedMoves(moves, action, pay)
  }
  return moves
}

/** How many ways there are to complete an action, if that is quick to count. */
function countOf({ blocked, pay, targets }: Action): number | undefined {
  if (blocked || (!pay && !targets)) return blocked ? 0 : 1
  if (pay || !targets) return undefined
  let count = 0
  for (const target of targets) {
    if (target.also) return undefined
    if (!target.blocked) count += target.take?.length ?? 1
  }
  return count
}

function nthMove(action: Action, index: number): Move | undefined {
  if (countOf(action) === undefined) return legalMoves({ actions: [action] })[index]
  for (const { seat, take, blocked } of action.targets ?? []) {
    if (blocked) continue
    if (index < (take?.length ?? 1)) return moveFor(action, seat, take?.[index])
    index -= take?.length ?? 1
  }
  return moveFor(action)
}

/** The one of the `legalMoves` that a number in [0, 1) falls on. It builds no other. */
export function anyMove(actions: readonly Action[], chance: number): Move | undefined {
  const sizeOf = (action: Action) => countOf(action) ?? legalMoves({ actions: [action] }).length
  let total = 0
  for (const action of actions) total += sizeOf(action)
  let index = Math.floor(chance * total)
  for (const action of actions) {
    const size = sizeOf(action)
    if (index < size) return nthMove(action, index)
    index -= size
  }
  return undefined
}

/** Whether these are between `least` and `most` different items of `from`. */
const areSomeOf = <Item>(items: readonly Item[], from: readonly Item[], least: number, most: number): boolean =>
  items.length >= least &&
  items.length <= most &&
  items.every((item, at) => from.includes(item) && items.indexOf(item) === at)

function isPaid({ pay: due }: Action, { pay }: Move): boolean {
  return due && pay ? areSomeOf(pay, due.from, due.count, due.most ?? due.count) : !due && !pay
}

function isAimed({ targets }: Action, { target: seat, take, pay, also }: Move): boolean {
  if (!targets) return seat === undefined && take === undefined && also === undefined
  const target = targets.find((each) => each.seat === seat)
  if (!target || target.blocked || !acceptsPayment(target, pay)) return false
  const more = target.also
  if (more ? !areSomeOf(also ?? [], more.from, more.least, more.most) : also !== undefined) return false
  return target.take ? take !== undefined && target.take.includes(take) : take === undefined
}

/** Whether a move makes this action, with all its choices legal. */
export const completes = (action: Action, move: Move): boolean =>
  isSameAction(action, move) && !action.blocked && isPaid(action, move) && isAimed(action, move)

/** The prompt alone decides, so a refusal tells a player nothing that their screen did not. */
export const isLegal = ({ actions }: Pick<Prompt, 'actions'>, move: Move): boolean =>
  actions.some((action) => completes(action, move))
