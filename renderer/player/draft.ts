import {
  acceptsPayment,
  isSameAction,
  moveFor,
  type Action,
  type ActionKey,
  type CardId,
  type Move,
  type Prompt,
  type Question,
  type Seat,
  type Take,
  type Target,
} from '@shared/engine/public'
import { isAskedFor } from './subjects'

/** The card, the ability or the standing rule that a player has touched. */
export type Subject = Pick<ActionKey, 'card' | 'character' | 'source'>

/** What the player has marked so far. */
export interface Marks {
  /** One of the subject's actions, when it has several. */
  way?: ActionKey
  pay?: CardId[]
  /** The target, and then any further ones. */
  seats?: Seat[]
  take?: Take
}

/** A move in the making. With no action, its subject is only being read, or has several ways to choose from. */
export interface Draft {
  ways: Action[]
  action?: Action
  pay: CardId[]
  seats: Seat[]
  take?: Take
  /** The action stands for one discard of each card in `pay`. */
  oneByOne?: true
}

export type Step = 'read' | 'way' | 'blocked' | 'pay' | 'target' | 'take' | 'confirm'

export const subjectOf = ({ card, character, source }: ActionKey): Subject => ({ card, character, source })

export const isSameSubject = (a: Subject, b: Subject): boolean =>
  a.card === b.card && a.character === b.character && a.source === b.source

export const hasSubject = (subject: Subject): boolean => !isSameSubject(subject, {})

export const hasChoices = ({ pay, targets }: Action): boolean => !!pay || !!targets

const isOpen = ({ blocked }: Action): boolean => !blocked

const actionsFor = (prompt: Prompt | undefined, subject: Subject): Action[] =>
  prompt?.actions.filter((action) => isSameSubject(action, subject)) ?? []

/** An action of the subject, and a legal one if it has any. */
export function actionFor(prompt: Prompt | undefined, subject: Subject): Action | undefined {
  const actions = actionsFor(prompt, subject)
  return actions.find(isOpen) ?? actions[0]
}

function withMarks(ways: Action[], { way, pay = [], seats = [], take }: Marks): Draft {
  const open = ways.filter(isOpen)
  const action = open.length > 1 ? open.find((each) => way && isSameAction(each, way)) : (open[0] ?? ways[0])
  // A card marked as payment can be stolen while its owner thinks.
  return { ways, action, pay: pay.filter((card) => action?.pay?.from.includes(card)), seats, take }
}

export const draftFor = (prompt: Prompt | undefined, subject: Subject, marks: Marks): Draft =>
  withMarks(actionsFor(prompt, subject), marks)

/** A question that asks for cards or seats has nothing to tap first, so the screen starts its draft for the player. */
export function openingDraft({ question, actions }: Prompt, marks: Marks = {}): Draft | undefined {
  if ((question?.shape !== 'cards' && question?.shape !== 'seats') || question.timed) return undefined
  const open = actions.filter(isOpen)
  const cards = open.flatMap(({ card, verb }) => (verb === 'discard' && card ? card : []))
  if (question.needed && cards.length) {
    // The engine takes discards one by one; a player marks them all, like a payment, and confirms once.
    const pay = { count: Math.min(question.needed, cards.length), from: cards }
    return { ...withMarks([{ verb: 'discard', pay }], marks), oneByOne: true }
  }
  // Leaves out abilities that work at any time, which do not answer the question.
  const ways = open.filter((action) => isAskedFor(action, question) && hasChoices(action))
  const isAimed = ways[0]?.targets?.some(({ seat, take }) => take && seat === question.target)
  return withMarks(ways, isAimed && question.target !== undefined ? { ...marks, seats: [question.target] } : marks)
}

/** The move, if an action's target is no choice: it is whom a window is about, or who has the card that is acted on. */
export function foregoneMove(action: Action, question: Question | undefined): Move | undefined {
  const { card, pay, targets: [target, another] = [] } = action
  const take = target?.take?.find((each) => each === card)
  const isForegone = target && !another && !pay && !target.blocked && (take || question?.timed)
  return isForegone ? moveFor(action, target.seat, take) : undefined
}

export const firstTarget = ({ action, seats }: Draft): Target | undefined =>
  action?.targets?.find(({ seat }) => seat === seats[0])

export function stepOf(draft: Draft): Step {
  const { ways, action, pay } = draft
  if (!action) return ways.length ? 'way' : 'read'
  if (action.blocked) return 'blocked'
  if (pay.length < (action.pay?.count ?? 0)) return 'pay'
  if (!action.targets) return 'confirm'
  return firstTarget(draft)?.take ? 'take' : 'target'
}

/** Whether all that the move needs has been marked. */
export function isComplete(draft: Draft): boolean {
  const step = stepOf(draft)
  if (step === 'take') return draft.take !== undefined
  if (step === 'target') return draft.seats.length > (firstTarget(draft)?.also?.least ?? 0)
  return step === 'confirm'
}

/** Marks or unmarks an item. One more than `most` replaces the oldest. */
const toggled = <Item>(marked: Item[], item: Item, most: number): Item[] =>
  marked.includes(item) ? marked.filter((each) => each !== item) : [...marked, item].slice(-most)

export const togglePayment = ({ action, pay }: Draft, card: CardId): CardId[] =>
  toggled(pay, card, action?.pay?.most ?? action?.pay?.count ?? 1)

/** The further targets depend on the first, so they go with it. */
export function toggleSeat(draft: Draft, seat: Seat): Seat[] {
  const [first, ...further] = draft.seats
  const most = firstTarget(draft)?.also?.most
  if (first === seat) return []
  return first !== undefined && most ? [first, ...toggled(further, seat, most)] : [seat]
}

/** The seats to choose from now, with those that the payment cannot reach blocked as well. */
export function targetsOf(draft: Draft): Target[] {
  const first = firstTarget(draft)
  if (first?.also?.most) return [first, ...first.also.from.map((seat) => ({ seat }))]
  return (draft.action?.targets ?? []).map((target) =>
    target.blocked || acceptsPayment(target, draft.pay)
      ? target
      : { ...target, blocked: { code: 'immune', character: target.immune ?? '' } },
  )
}

/** What to send for a complete draft, in order. */
export function movesOf({ action, pay, seats: [target, ...also], take, oneByOne }: Draft): Move[] {
  if (oneByOne) return pay.map((card) => ({ verb: 'discard', card }))
  return action ? [moveFor(action, target, take, action.pay && pay, also)] : []
}
