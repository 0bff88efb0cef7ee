import type { GameRecord } from '@shared/evening'
import { computed } from 'vue'
import { useSession } from '../stores/session'

/** The game that has just ended, as far as this screen saw it: enough for its recap, but not for a replay. */
export function useFinishedGame() {
  const session = useSession()
  return computed((): GameRecord | undefined => {
    const { finished } = session.evening
    return finished && finished.id === session.game?.id ? { ...finished, events: session.log } : undefined
  })
}
