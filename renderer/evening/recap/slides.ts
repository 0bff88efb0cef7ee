import type { Steering } from '@shared/protocol'
import { computed, ref, watch } from 'vue'
import { playSound } from '../../sound/speaker'
import type { Picture } from './pictures'

/** Shows pictures one after another, round and round. Only the first round makes a sound: by the second, people talk. */
export function useSlides(pictures: () => Picture[]) {
  const position = ref(0)
  const paused = ref(false)
  const heard = new Set<string>()

  const index = computed(() => position.value % pictures().length)
  const picture = computed(() => pictures()[index.value])

  function steer({ paused: pause, to = index.value, step, turn }: Steering): void {
    paused.value = pause ?? paused.value
    position.value = to + (step ?? turn ?? 0) + pictures().length
  }

  watch(
    [() => picture.value?.name, paused],
    (_now, _before, onCleanup) => {
      if (!picture.value) return
      const { name, sound, seconds } = picture.value
      if (sound && !heard.has(name)) playSound(sound)
      heard.add(name)
      if (paused.value) return
      const timer = setTimeout(() => steer({ step: 1 }), seconds * 1000)
      onCleanup(() => clearTimeout(timer))
    },
    { immediate: true },
  )

  return { picture, paused, steer }
}
