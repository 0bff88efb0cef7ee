<script setup lang="ts">
import type { LessonView } from '@shared/protocol'
import { lessonMsBefore, lessonPagesMs } from '@shared/protocol/lesson'
import { useElementSize } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import { t } from '../i18n'
import DuskSky from '../ui/DuskSky.vue'
import UiIcon from '../ui/UiIcon.vue'
import LessonPage from './LessonPage.vue'
import type { Lesson } from './lessons'

const { lessons, place, from = 0 } = defineProps<{ lessons: Lesson[]; place: LessonView; from?: number }>()

const page = computed(() => place.page)
const lesson = computed(() => lessons[page.value])
const timing = computed(() => ({
  '--length': `${lessonPagesMs(place.sets)[page.value]}ms`,
  '--missed': `${from - lessonMsBefore(page.value, place.sets)}ms`,
  '--state': place.paused ? 'paused' : 'running',
}))

const { width, height } = useElementSize(useTemplateRef('stage'))
const fontSize = computed(() => `${Math.min(width.value / 48, height.value / 27)}px`)
</script>

<template>
  <section ref="stage" class="show" :style="{ fontSize }" :aria-label="t('learn.howToPlay')">
    <DuskSky :horizon="0.88" sun rays />
    <div class="page" aria-live="polite"><LessonPage v-if="lesson" :key="page" :lesson="lesson" /></div>
    <div class="progress">
      <span class="poster">{{ t('learn.howToPlay') }}</span>
      <span :key="from" class="track" :style="timing">
        <i v-for="(_, index) in lessons" :key="index" :class="{ done: index < page, now: index === page }" />
      </span>
      <UiIcon v-if="place.paused" name="pause" />
      <span>{{ t('learn.page', { page: page + 1, pages: lessons.length }) }}</span>
    </div>
  </section>
</template>

<style scoped>
.show {
  --picture: 8.6em;
  --heading: 2.3em;
  --stagger: 0.45s;
  position: absolute;
  inset: 0;
  display: flex;
  flex-direction: column;
  overflow: hidden;
  isolation: isolate;
  color: var(--paper);
}
.page {
  display: flex;
  flex: 1;
  align-items: center;
  padding: 0 1.6em;
}
.progress {
  display: flex;
  align-items: center;
  gap: 1em;
  height: 12%;
  padding: 0 2.4em;
  white-space: nowrap;
}
.poster {
  color: var(--gold);
}
.track {
  display: flex;
  flex: 1;
  gap: 0.3em;
}
i {
  flex: 1;
  height: 0.35em;
  overflow: hidden;
  background: var(--wine);
}
.done::before,
.now::before {
  content: '';
  display: block;
  height: 100%;
  background: var(--gold);
  transform-origin: left;
}
.now::before {
  animation: fill var(--length) calc(-1 * var(--missed)) linear var(--state);
}
/* Cut short and paused, it would stay at its empty start. */
@media (prefers-reduced-motion: reduce) {
  .now::before {
    animation: none;
  }
}
@keyframes fill {
  from {
    transform: scaleX(0);
  }
}
</style>
