import type { PersonView } from '@shared/protocol'
import type { UiIconName } from '../art/ui-icons'

export type Person = Pick<PersonView, 'name' | 'bot' | 'covered' | 'left' | 'away'>

export interface Presence {
  word: 'bot' | 'covered' | 'away'
  icon: UiIconName
}

/** Who or what is behind a seat, when it is not simply its player. */
export function presenceOf({ bot, covered, left, away }: Person): Presence | undefined {
  if (covered || left) return { word: 'covered', icon: 'bot' }
  if (bot) return { word: 'bot', icon: 'bot' }
  return away ? { word: 'away', icon: 'offline' } : undefined
}
