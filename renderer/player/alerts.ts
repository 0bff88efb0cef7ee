import { onScopeDispose, watch } from 'vue'
import { armChime, chime } from '../sound/chime'
import { useSession } from '../stores/session'
import { usePlay } from './play'
import { chimeWhenAsked } from './preferences'
import { closeAllSheets } from './sheets/sheets'

/** Calls the player back to the game when it turns to them, but not between the moves of their own turn. */
export function useAlerts(): void {
  const session = useSession()
  const play = usePlay()
  armChime()

  watch(
    () => (play.asked ? 'now' : play.early && 'soon'),
    (wanted) => {
      if (!wanted) return
      if (chimeWhenAsked.value) chime()
      closeAllSheets()
    },
    { immediate: true },
  )
  watch(() => session.game?.id, closeAllSheets)
  onScopeDispose(closeAllSheets)
}
