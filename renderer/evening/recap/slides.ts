import type { Steering } from '@shared/protocol'
import { computed, ref, watch } from 'vue'
import type { Picture } from './pictures'

/** Shows pictures one after another, round and round. */
export function useSlides(pictures: () => Picture[]) {
  const position = ref(0)
  const paused = ref(false)

  const index = computed(() => position.value % pictures().length)
  const picture = computed(() => pictures()[index.value])

  function steer({ paused: pause, to = index.value, step, turn }: Steering): void {
    paused.value = pause ?? paused.value
    position.value = to + (step ?? turn ?? 0) + pictures().length
  }

  watch(
    [() => picture.value?.name, paused],
    (_now, _before, onCleanup) => {
      if (!picture.value || paused.value) return
      const timer = setTimeout(() => steer({ step: 1 }), picture.value.seconds * 1000)
      onCleanup(() => clearTimeout(timer))
    },
    { immediate: true },
  )

  return { picture, index, paused, steer }
}
