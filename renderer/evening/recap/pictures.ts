import type { Recap } from '@shared/evening'
import type { UiIconName } from '../../art/ui-icons'

export interface Picture {
  name: 'verdict' | 'life' | 'shots' | 'readers' | 'awards' | 'scores'
  icon: UiIconName
  seconds: number
}

/** The pictures that a game has something for, in order. */
export function picturesOf({ feuds, readers, awards }: Recap, hasScores: boolean): Picture[] {
  const pictures: (Picture | false)[] = [
    { name: 'verdict', icon: 'star', seconds: 10 },
    { name: 'life', icon: 'heart', seconds: 14 },
    feuds.length > 0 && { name: 'shots', icon: 'target', seconds: 15 },
    readers.length > 0 && { name: 'readers', icon: 'eye', seconds: 14 },
    awards.length > 0 && { name: 'awards', icon: 'trophy', seconds: 7 + 2 * awards.length },
    hasScores && { name: 'scores', icon: 'users', seconds: 25 },
  ]
  return pictures.filter((picture) => picture !== false)
}
