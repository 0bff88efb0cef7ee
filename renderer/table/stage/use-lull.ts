import { useTimeoutFn } from '@vueuse/core'
import { ref, watch } from 'vue'
import type { Show } from '../staging/director'

/** Long enough to read a played card, and longer than a bot takes or a window lasts. */
const LULL_MS = 2800

/** Whether nothing has been staged for a while. */
export function useLull(show: () => Show) {
  const isLull = ref(false)
  const { start, stop } = useTimeoutFn(() => (isLull.value = true), LULL_MS)
  watch([() => show().position, () => show().beat], ([, beat]) => {
    isLull.value = false
    if (beat) stop()
    else start()
  })
  return isLull
}
