import type { TimerView } from '@shared/protocol'
import { useIntervalFn } from '@vueuse/core'
import { computed, ref, watch } from 'vue'

export interface Reading extends TimerView {
  paused?: boolean
  /** Anything that changes with each reading, as two questions in a row can start with the same time. */
  since?: unknown
}

const URGENT_SECONDS = 5

/** Counts down from the host's last reading of a timer. */
export function useTimeLeft(reading: () => Reading) {
  const leftMs = ref(reading().remainingMs)
  // The wall clock, because a phone's own timers stop while it sleeps.
  let lastTick = Date.now()

  function tick() {
    const now = Date.now()
    if (!reading().paused) leftMs.value = Math.max(0, leftMs.value - Math.max(0, now - lastTick))
    lastTick = now
  }

  watch([() => reading().remainingMs, () => reading().totalMs, () => reading().since], () => {
    leftMs.value = reading().remainingMs
    lastTick = Date.now()
  })
  useIntervalFn(tick, 200)

  const seconds = computed(() => Math.ceil(leftMs.value / 1000))
  const share = computed(() => (reading().totalMs > 0 ? leftMs.value / reading().totalMs : 0))
  const colour = computed(() => (seconds.value <= URGENT_SECONDS ? 'var(--art-attack)' : 'var(--gold)'))
  return { seconds, share, colour }
}
