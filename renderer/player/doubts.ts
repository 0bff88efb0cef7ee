import type { Action, Warning } from '@shared/engine/public'
import type { useSession } from '../stores/session'
import { answersTo } from './answers'

/** Why the screen asks before it sends a move. */
export type Doubt = Warning | 'give-up'

type Known = Pick<ReturnType<typeof useSession>, 'view' | 'log'>

/** The doubt about an action that takes one tap. It never depends on a secret role. */
export function doubtAbout(action: Action, { view }: Known): Doubt | undefined {
  const prompt = view?.me?.prompt
  if (action.verb === 'pass' && prompt?.question?.kind === 'dying' && answersTo(prompt).length) return 'give-up'
  return action.warning
}
