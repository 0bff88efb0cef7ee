import { acceptsPayment, isSameAction, type Action, type Move, type Prompt } from '../public'

function isPaid({ pay: price }: Action, { pay }: Move): boolean {
  if (!price || !pay) return !price && !pay
  return pay.length === price.count && pay.every((card, at) => price.from.includes(card) && pay.indexOf(card) === at)
}

function isAimed({ targets }: Action, move: Move): boolean {
  if (!targets) return move.target === undefined && move.take === undefined
  const target = targets.find(({ seat }) => seat === move.target)
  if (!target || target.blocked || !acceptsPayment(target, move.pay)) return false
  return target.take ? move.take !== undefined && target.take.includes(move.take) : move.take === undefined
}

/** The prompt alone decides, so a refusal tells a player nothing that their screen did not. */
export function isLegal({ actions }: Prompt, move: Move): boolean {
  const action = actions.find((each) => isSameAction(each, move))
  return action !== undefined && !action.blocked && isPaid(action, move) && isAimed(action, move)
}
