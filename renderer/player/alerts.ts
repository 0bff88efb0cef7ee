import { onScopeDispose, watch, watchEffect } from 'vue'
import { closeSheet as closeRoomSheet, sheet as roomSheet } from '../room/menu/sheet'
import { armChime, chime, overrideSilentMode } from '../sound/chime'
import { useSession } from '../stores/session'
import { usePlay } from './play'
import { chimeWhenAsked, chimeWhenSilenced } from './preferences'
import { closeAllSheets } from './sheets/sheets'

/** Calls the player back to the game when it turns to them, but not between the moves of their own turn. */
export function useAlerts(): void {
  const session = useSession()
  const play = usePlay()
  armChime()
  watchEffect(() => overrideSilentMode(chimeWhenAsked.value && chimeWhenSilenced.value))

  watch(
    () => (play.asked ? 'now' : play.early && 'soon'),
    (wanted) => wanted && chimeWhenAsked.value && chime(),
    { immediate: true },
  )
  // No sheet may hide a new question.
  watch([() => play.occasion, () => play.asked], () => {
    if (!play.question) return
    closeAllSheets()
    // The host who steps back is asked their old questions again on the way.
    if (roomSheet.value !== 'step-back') closeRoomSheet()
  })
  watch(() => session.game?.id, closeAllSheets)
  onScopeDispose(closeAllSheets)
}
