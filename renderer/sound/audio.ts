import { useEventListener } from '@vueuse/core'
import { ref } from 'vue'

let context: AudioContext | undefined

/** False until the browser lets the page make a sound, and again after a phone was locked. */
export const isAudible = ref(false)

export function wakeAudio(): void {
  if (typeof AudioContext === 'undefined') return
  const audio = (context ??= new AudioContext())
  audio.onstatechange = () => (isAudible.value = audio.state === 'running')
  isAudible.value = audio.state === 'running'
  // Safari has a state of its own, `interrupted`, so anything but `running` needs waking.
  if (!isAudible.value) audio.resume().catch(() => {})
}

/** Browsers start or resume audio only during a tap or a key press. Listens for as long as the caller's scope lives. */
export function wakeAudioOnTouch(): void {
  useEventListener(document, ['click', 'touchend', 'keydown'], wakeAudio, { capture: true, passive: true })
}

/** Undefined while audio is locked: sounds scheduled then would all burst out at the next tap. */
export const runningAudio = (): AudioContext | undefined => (context?.state === 'running' ? context : undefined)
