<script setup lang="ts">
import { useResizeObserver } from '@vueuse/core'
import { inject, useTemplateRef, watch } from 'vue'
import { NAMES_AT_TABLE, shortened } from './shorten'

const { text, min = 0.6 } = defineProps<{ text: string; min?: number }>()

const frame = useTemplateRef('frame')
const words = useTemplateRef('words')
const names = inject(NAMES_AT_TABLE, () => [])

function fit() {
  if (!frame.value || !words.value) return
  words.value.style.fontSize = words.value.style.letterSpacing = ''
  words.value.textContent = text
  delete words.value.dataset.shortened
  const room = frame.value.clientWidth
  if (words.value.offsetWidth <= room) return
  // Type is not exactly to scale, so a second try may be needed. Two pixels spare, since both widths are rounded.
  for (let scale = 1, tries = 0; tries < 3 && words.value.offsetWidth >= room; tries++) {
    scale = Math.max(min, (scale * (room - 2)) / words.value.offsetWidth)
    words.value.style.fontSize = `max(var(--least-text, 0px), ${scale}em)`
  }
  // Closer letters are kinder than missing ones.
  if (words.value.offsetWidth > room + 1) words.value.style.letterSpacing = '-0.04em'
  // A hidden frame has no width, and is fitted when it shows.
  if (room > 0) shorten(words.value, room)
}

/** The browser's own ellipsis cuts off the end, which may be all that tells two names apart. */
function shorten(element: HTMLElement, room: number) {
  function fits(shorter: string) {
    element.textContent = shorter
    return element.offsetWidth <= room + 1
  }
  element.textContent = shortened(text, fits, names())
  // The gallery's check allows this for a long name only.
  if (element.textContent !== text) element.dataset.shortened = text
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
  white-space: nowrap;
}
</style>
