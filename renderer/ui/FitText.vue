<script setup lang="ts">
import { useResizeObserver } from '@vueuse/core'
import { useTemplateRef, watch } from 'vue'

const { text, min = 0.6 } = defineProps<{ text: string; min?: number }>()

const frame = useTemplateRef('frame')
const words = useTemplateRef('words')

function fit() {
  if (!frame.value || !words.value) return
  words.value.style.fontSize = ''
  const [room, needed] = [frame.value.clientWidth, words.value.offsetWidth]
  // Less than half a pixel too many is lost in that rounding, and still brings the ellipsis.
  const spills = words.value.getBoundingClientRect().width > frame.value.getBoundingClientRect().width + 0.01
  // Two pixels spare, since both widths are rounded and small type is not exactly to scale.
  if (needed > room || (needed === room && spills))
    words.value.style.fontSize = `${Math.max(min, (room - 2) / needed)}em`
}

/** Measuring starts the download of any font that the text needs, and that font will be wider or narrower. */
function fitNowAndWithFonts() {
  fit()
  if (document.fonts.status === 'loading') void document.fonts.ready.then(fit)
}

watch(() => [text, min, words.value], fitNowAndWithFonts, { flush: 'post' })
// A frame later, because fitting can resize the very box that is observed.
useResizeObserver(frame, () => requestAnimationFrame(fit))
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
