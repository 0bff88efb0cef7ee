import {
  acceptsPayment,
  moveOf,
  type Action,
  type CardId,
  type CharacterId,
  type Move,
  type PlayerView,
  type Prompt,
  type Reason,
  type Seat,
  type Target,
  type Verb,
} from '@shared/engine/public'

/** The card or the ability that a player has touched. */
export interface Subject {
  card?: CardId
  character?: CharacterId
}

/** A move in the making. Without an action, its subject is only being read. */
export interface Draft extends Subject {
  action?: Action
  pay: CardId[]
  target?: Seat
}

export type Step = 'read' | 'blocked' | 'pay' | 'target' | 'take' | 'confirm'

/** These have no card to tap first, so the screen starts them for the player. */
const OPENING_VERBS: Verb[] = ['draw', 'take', 'copy']

export const isSameSubject = (a: Subject, b: Subject): boolean => a.card === b.card && a.character === b.character

export const actionFor = (prompt: Prompt | undefined, subject: Subject): Action | undefined =>
  prompt?.actions.find((action) => isSameSubject(action, subject))

/** The draft that a prompt starts with, if any. */
export function openingDraft({ question, actions }: Prompt): Draft | undefined {
  if (question?.kind === 'discard') {
    // The engine takes discards one by one; a player marks them all, like a payment, and confirms once.
    const from = actions.flatMap(({ verb, card }) => (verb === 'discard' && card ? [card] : []))
    return { action: { verb: 'discard', pay: { count: question.needed ?? 1, from } }, pay: [] }
  }
  if (actions.some(({ verb }) => verb === 'pick' || verb === 'return')) return { pay: [] }
  const action = actions.find(({ verb, targets, blocked }) => OPENING_VERBS.includes(verb) && targets && !blocked)
  return action && { action, pay: [], target: question?.kind === 'take' ? question.target : undefined }
}

export function stepOf({ action, pay, target }: Draft): Step {
  if (!action) return 'read'
  if (action.blocked) return 'blocked'
  if (pay.length < (action.pay?.count ?? 0)) return 'pay'
  if (!action.targets) return 'confirm'
  return target === undefined ? 'target' : 'take'
}

/** Marks or unmarks a card. One more than the price replaces the oldest. */
export function togglePayment({ action, pay }: Draft, card: CardId): CardId[] {
  if (pay.includes(card)) return pay.filter((paid) => paid !== card)
  return [...pay, card].slice(-(action?.pay?.count ?? 1))
}

/** The draft's targets, with those that its payment cannot reach blocked as well. */
export function targetsOf({ action, pay }: Draft, players: PlayerView[]): Target[] {
  return (action?.targets ?? []).map((target) => {
    if (target.blocked || acceptsPayment(target, pay)) return target
    const player = players[target.seat]
    const blocked: Reason = { code: 'immune', character: player?.borrowed ?? player?.character ?? '' }
    return { ...target, blocked }
  })
}

/** What to send for a finished draft, in order. */
export function movesOf(action: Action, pay: CardId[] = [], aim: Pick<Move, 'target' | 'take'> = {}): Move[] {
  if (action.verb === 'discard' && action.pay) return pay.map((card) => ({ verb: 'discard', card }))
  return [{ ...moveOf(action), ...(action.pay && { pay }), ...aim }]
}
