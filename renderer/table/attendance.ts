import type { PersonView } from '@shared/protocol'
import type { UiIconName } from '../art/ui-icons'

export type Person = Pick<PersonView, 'name' | 'bot' | 'covered' | 'left' | 'away'>

export interface Attendance {
  word: 'bot' | 'covered' | 'away'
  icon: UiIconName
}

/** Says that a bot plays the seat, or that its player is offline. Undefined when the player is here. */
export function attendanceOf({ bot, covered, left, away }: Person): Attendance | undefined {
  if (covered || left) return { word: 'covered', icon: 'bot' }
  if (bot) return { word: 'bot', icon: 'bot' }
  return away ? { word: 'away', icon: 'offline' } : undefined
}
