<script setup lang="ts">
import { useEventListener, useResizeObserver } from '@vueuse/core'
import { useTemplateRef, watch } from 'vue'

const { text, min = 0.6 } = defineProps<{ text: string; min?: number }>()

const frame = useTemplateRef('frame')
const words = useTemplateRef('words')

function fit() {
  if (!frame.value || !words.value) return
  words.value.style.fontSize = ''
  const [room, needed] = [frame.value.clientWidth, words.value.offsetWidth]
  // Two pixels spare, since both widths are rounded and small type is not exactly to scale.
  if (needed > room) words.value.style.fontSize = `${Math.max(min, (room - 2) / needed)}em`
}

watch(() => [text, min, words.value], fit, { flush: 'post' })
// A frame later, because fitting can resize the very box that is observed.
useResizeObserver(frame, () => requestAnimationFrame(fit))
useEventListener(document.fonts, 'loadingdone', fit)
</script>

<template>
  <span ref="frame" class="fit-text"
    ><span ref="words" dir="auto">{{ text }}</span></span
  >
</template>

<style scoped>
.fit-text {
  display: block;
  min-width: 0;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
