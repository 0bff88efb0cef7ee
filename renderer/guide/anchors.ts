import type { GuideView } from '@shared/protocol'

const CONFIRM = '[data-tap="confirm"]'
const kind = (card: string) => `[data-card^="${card}/"]`

/**
 * Selectors for what the newcomer should touch next, the best first. They are all that the coach knows of the
 * player's screen, and where none matches it just points at nothing.
 */
export function anchorsOf({ step, awaits, task, card }: GuideView, picked: string | undefined): string[] {
  if (awaits === 'reading') return step === 'role' ? ['[data-held]'] : card && picked !== card ? [kind(card)] : []
  if (!task) return []
  if (task.verb === 'end' || task.verb === 'pass') return [`[data-tap="${task.verb}"]`]
  if (!task.card) return [`${CONFIRM}:enabled`]
  if (picked !== task.card) return ['[data-tap="answer"]', kind(task.card)]
  return [task.target === undefined ? CONFIRM : `[data-seat="${task.target}"]`]
}
