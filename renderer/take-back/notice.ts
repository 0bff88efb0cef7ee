import type { TakenBack } from '@shared/protocol'
import { refAutoReset } from '@vueuse/core'
import { computed, watch } from 'vue'
import { useSession } from '../stores/session'
import { takenBackText } from './words'

const SHOWN_MS = 5000

/** What has just been taken back and by whom, for as long as it takes to read. The host's last step stays until play goes on. */
export function useTakenBack() {
  const session = useSession()
  const fresh = refAutoReset<TakenBack | undefined>(undefined, SHOWN_MS)
  watch([() => session.game?.id, () => session.game?.takeBacks], () => (fresh.value = session.game?.takenBack), {
    immediate: true,
  })

  return computed(() => {
    const latest = session.game?.takenBack
    const shown = latest?.byHost && session.room?.paused ? latest : fresh.value
    return shown && takenBackText(shown, { nameOf: session.nameOf, me: session.view?.me?.seat, board: session.view })
  })
}
