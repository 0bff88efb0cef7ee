<script setup lang="ts">
import { useEventListener, useMutationObserver, useResizeObserver } from '@vueuse/core'
import { onMounted, useTemplateRef } from 'vue'

// Text that wraps, and shrinks until it fits a box of fixed size: a long name must not move the controls round it.
// It stops at `--least-text`, and what is still too long then scrolls.

const SCALES = [1, 0.92, 0.85, 0.78, 0.7, 0.62, 0.55]
/** A line's box is taller than its letters. */
const SLACK_PX = 4

const box = useTemplateRef('box')
const content = useTemplateRef('content')

function fit(): void {
  if (!box.value || !content.value) return
  const { style } = content.value
  delete box.value.dataset.scrolls
  // Smaller type, and then a narrower face, are kinder than a word broken in two.
  for (const squeeze of ['size', 'face', 'words']) {
    content.value.toggleAttribute('data-narrow', squeeze !== 'size')
    style.overflowWrap = squeeze === 'words' ? 'anywhere' : 'normal'
    for (const scale of SCALES) {
      style.fontSize = `max(var(--least-text, 0px), ${scale}em)`
      const { offsetHeight, scrollWidth } = content.value
      if (offsetHeight <= box.value.clientHeight && scrollWidth <= box.value.clientWidth + 1) return
    }
  }
  if (content.value.offsetHeight > box.value.clientHeight + SLACK_PX) box.value.dataset.scrolls = ''
}

onMounted(() => {
  fit()
  // Safari may not fire `loadingdone`.
  void document.fonts.ready.then(fit)
})
useResizeObserver(box, fit)
useMutationObserver(content, fit, { childList: true, characterData: true, subtree: true })
useEventListener(document.fonts, 'loadingdone', fit)
</script>

<template>
  <div ref="box" class="fit-block">
    <div ref="content" class="content"><slot /></div>
  </div>
</template>

<style scoped>
.fit-block {
  position: relative;
  align-self: stretch;
  min-width: 0;
}

.content {
  position: absolute;
  top: 50%;
  width: 100%;
  transform: translateY(-50%);
  line-height: 1.15;
}

[data-narrow],
[data-narrow] :deep(.slab) {
  font-family: var(--font-text);
}

[data-scrolls] {
  overflow: hidden auto;
  scrollbar-width: none;
}

[data-scrolls] > .content {
  top: 0;
  transform: none;
}
</style>
