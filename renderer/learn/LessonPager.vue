<script setup lang="ts">
import { useMediaQuery, useSwipe } from '@vueuse/core'
import { computed, ref, useTemplateRef } from 'vue'
import { t } from '../i18n'
import ActionButton from '../ui/ActionButton.vue'
import DuskSky from '../ui/DuskSky.vue'
import ModalDialog from '../ui/ModalDialog.vue'
import LessonPage from './LessonPage.vue'
import type { Lesson } from './lessons'

const { lessons } = defineProps<{ lessons: Lesson[] }>()
defineEmits<{ close: [] }>()

const page = ref(0)
const lesson = computed(() => lessons[page.value])
const isLast = computed(() => page.value === lessons.length - 1)
const isUpright = useMediaQuery('(orientation: portrait)')
const sheet = useTemplateRef('sheet')

function turn(by: number) {
  page.value = Math.min(Math.max(page.value + by, 0), lessons.length - 1)
  sheet.value?.scrollTo(0, 0)
}

useSwipe(sheet, {
  onSwipeEnd(_, direction) {
    if (direction === 'left' || direction === 'right') turn(direction === 'left' ? 1 : -1)
  },
})
</script>

<template>
  <ModalDialog
    class="pager"
    :aria-label="t('learn.howToPlay')"
    @close="$emit('close')"
    @keydown.left="turn(-1)"
    @keydown.right="turn(1)"
  >
    <div class="scene">
      <DuskSky :horizon="1" sun rays />
      <div ref="sheet" class="sheet" tabindex="0" aria-live="polite">
        <LessonPage v-if="lesson" :key="page" class="page" :lesson="lesson" :stacked="isUpright" />
      </div>
    </div>
    <div class="controls">
      <ActionButton tone="ghost" icon="close" :label="t('ui.close')" @click="$emit('close')" />
      <span class="count">{{ t('learn.page', { page: page + 1, pages: lessons.length }) }}</span>
      <ActionButton v-if="page > 0" tone="plum" icon="left" :label="t('learn.back')" @click="turn(-1)" />
      <ActionButton class="next" @click="isLast ? $emit('close') : turn(1)">{{
        t(isLast ? 'learn.done' : 'learn.next')
      }}</ActionButton>
    </div>
  </ModalDialog>
</template>

<style scoped>
.pager {
  width: 100%;
  max-width: none;
  height: var(--screen-height);
  max-height: none;
  margin: 0;
  border: 0;
}
.pager[open] {
  display: flex;
  flex-direction: column;
}
.scene {
  position: relative;
  flex: 1;
  min-height: 0;
  isolation: isolate;
}
.sheet {
  --picture: clamp(52px, min(38vh - 52px, 17vw), 260px);
  display: flex;
  height: 100%;
  padding: calc(8px + var(--safe-top)) calc(1em + var(--safe-right)) 12px calc(1em + var(--safe-left));
  overflow: hidden auto;
  outline-offset: -3px;
  font-size: clamp(13px, min(4vh, 1.85vw), 28px);
}
.page {
  margin: auto;
}
.controls {
  display: flex;
  align-items: center;
  gap: 10px;
  padding: 6px calc(14px + var(--safe-right)) calc(9px + var(--safe-bottom)) calc(6px + var(--safe-left));
  background: var(--ink);
}
.count {
  flex: 1;
  color: var(--haze);
  white-space: nowrap;
}
.next {
  min-width: 120px;
}
@media (orientation: portrait) {
  .sheet {
    --picture: min(13vh, 26vw);
    font-size: clamp(15px, min(2.6vh, 4.6vw), 28px);
  }
}
</style>
