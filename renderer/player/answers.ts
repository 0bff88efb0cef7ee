import { isSameAction, kindOf, type Action, type Prompt, type Reason } from '@shared/engine/public'
import { t } from '../i18n'
import { listOf } from '../story'
import { reasonText, subjectName } from './text'

/** One way to answer. Copies of a card are offered once. */
export interface Answer {
  action: Action
  copies: number
}

function expense(action: Action): number {
  if (action.check) return 0
  if (action.pay || action.price) return 4
  if (action.as && action.as !== kindOf(action.card ?? '')) return 3
  return action.verb === 'use' ? 2 : 1
}

const isCopy = (a: Action, b: Action): boolean =>
  kindOf(a.card ?? '') === kindOf(b.card ?? '') && isSameAction(a, { ...b, card: a.card })

/** The legal answers to a threat, the cheapest first. */
export function answersTo({ actions }: Prompt): Answer[] {
  const answers: Answer[] = []
  for (const action of actions) {
    if (action.blocked || action.verb === 'pass') continue
    const known = answers.find((answer) => isCopy(answer.action, action))
    if (known) known.copies++
    else answers.push({ action, copies: 1 })
  }
  return answers.sort((a, b) => expense(a.action) - expense(b.action))
}

/** Reasons that are too obvious to be told. */
const PLAIN_REASONS: Reason['code'][] = ['not-an-answer', 'already-tried', 'full-life', 'cannot-pay']

/** Why something that looks like an answer is none: "Barrel: no effect in Belle Star's turn". */
export function barredText({ actions }: Prompt): string | undefined {
  const barred = actions.flatMap((action) =>
    action.blocked && !PLAIN_REASONS.includes(action.blocked.code)
      ? { name: subjectName(action), reason: reasonText(action.blocked) }
      : [],
  )
  const reason = barred[0]?.reason
  const names = new Set(barred.filter((each) => each.reason === reason).map(({ name }) => name))
  return reason && t('player.answer.barred', { names: listOf([...names]), reason })
}
