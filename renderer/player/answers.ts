import { kindOf, type Action, type Prompt } from '@shared/engine/public'
import { cardFacts } from '@shared/sets/facts'

/** One way to answer. Copies of a card are offered once. */
export interface Answer {
  action: Action
  copies: number
}

/** Whether an answer spends nothing and only tries the player's luck. */
export function isGamble({ verb, card, pay }: Action): boolean {
  if (verb === 'use') return cardFacts(kindOf(card ?? ''))?.colour === 'blue'
  return verb === 'ability' && !pay
}

function cost(action: Action): number {
  if (isGamble(action)) return 0
  if (action.pay) return 4
  if (action.as && action.as !== kindOf(action.card ?? '')) return 3
  return action.verb === 'use' ? 2 : 1
}

/** The legal answers to an attack or to dying, the cheapest first. */
export function answersTo({ actions }: Prompt): Answer[] {
  const answers = new Map<string, Answer>()
  for (const action of actions) {
    if (action.blocked || action.verb === 'pass') continue
    const key = `${action.verb} ${action.card ? kindOf(action.card) : action.character}`
    const known = answers.get(key)
    if (known) known.copies++
    else answers.set(key, { action, copies: 1 })
  }
  return [...answers.values()].sort((a, b) => cost(a.action) - cost(b.action))
}
