import type { Progress, Screening, Steering } from '@shared/protocol'
import { onKeyStroke, watchThrottled } from '@vueuse/core'
import { watch } from 'vue'

const REPORT_EVERY_MS = 1000

interface Steered {
  screening(): Screening | undefined
  progress(): Progress
  report(progress: Progress): void
}

/** Lets the keyboard, and the host's controls from across the room, steer a show, and reports how far it has got. */
export function useSteering(steer: (steering: Steering) => void, { screening, progress, report }: Steered): void {
  const keys: Record<string, () => Steering> = {
    ' ': () => ({ paused: !progress().paused }),
    ArrowLeft: () => ({ step: -1, paused: true }),
    ArrowRight: () => ({ step: 1, paused: true }),
    ArrowUp: () => ({ turn: -1 }),
    ArrowDown: () => ({ turn: 1 }),
  }
  onKeyStroke(Object.keys(keys), (event) => {
    const ownedBy = event.key === ' ' ? 'button, input, select' : 'input, select'
    const steering = keys[event.key]?.()
    if (steering && !(event.target as Element).closest(ownedBy)) steer(steering)
  })

  watch(
    () => screening()?.presses,
    (_, before) => {
      const remote = screening()
      if (!remote) return
      const { paused, speed, last, position = last?.to } = remote
      // A screen that has just opened takes up the state, but does not repeat a step.
      steer(before === undefined ? { paused, speed, to: position } : { paused, speed, ...(last ?? { to: 0 }) })
    },
    { immediate: true },
  )
  // The host has put the same show on again.
  watch(
    () => screening()?.presses === 0 && screening()?.position === undefined,
    (isFresh) => isFresh && steer({ paused: false, speed: 1, to: 0 }),
  )

  const tell = () => screening() && report(progress())
  watch([() => progress().paused, () => progress().speed, () => screening()?.presses], tell, { immediate: true })
  watchThrottled(() => progress().position, tell, { throttle: REPORT_EVERY_MS })
}
