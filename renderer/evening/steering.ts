import type { Screening, Steering } from '@shared/protocol'
import { onKeyStroke } from '@vueuse/core'
import { watch } from 'vue'

/** Lets the keyboard, and the host's controls from across the room, steer a show. */
export function useSteering(
  steer: (steering: Steering) => void,
  { screening, paused }: { screening: () => Screening | undefined; paused: () => boolean },
): void {
  const keys: Record<string, () => Steering> = {
    ' ': () => ({ paused: !paused() }),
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
      const { paused, speed, last } = remote
      // A screen that has just opened takes up the state, but does not repeat a step.
      steer(before === undefined ? { paused, speed, to: last?.to } : { paused, speed, ...(last ?? { to: 0 }) })
    },
    { immediate: true },
  )
}
