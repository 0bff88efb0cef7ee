<script setup lang="ts">
import { useElementSize, useTimeoutFn } from '@vueuse/core'
import { computed, ref, useTemplateRef } from 'vue'
import { t } from '../i18n'
import DuskSky from '../ui/DuskSky.vue'
import LessonPage from './LessonPage.vue'
import { placeAfter, type Lesson } from './lessons'

const { lessons, from = 0 } = defineProps<{ lessons: Lesson[]; from?: number }>()
const emit = defineEmits<{ close: [] }>()

const opening = placeAfter(lessons, from / 1000)
const page = ref(opening.page)
const lesson = computed(() => lessons[page.value])
/** The seconds of this page that had passed before this screen opened. */
const missed = computed(() => (page.value === opening.page ? opening.seconds : 0))

const timer = useTimeoutFn(
  () => {
    if (page.value === lessons.length - 1) return emit('close')
    page.value++
    timer.start()
  },
  () => ((lesson.value?.seconds ?? 0) - missed.value) * 1000,
)

const { width, height } = useElementSize(useTemplateRef('stage'))
const fontSize = computed(() => `${Math.min(width.value / 48, height.value / 27)}px`)
</script>

<template>
  <section ref="stage" class="show" :style="{ fontSize }" :aria-label="t('learn.howToPlay')">
    <DuskSky :horizon="0.88" sun rays />
    <div class="page" aria-live="polite"><LessonPage v-if="lesson" :key="page" :lesson="lesson" /></div>
    <div class="progress">
      <span class="poster">{{ t('learn.howToPlay') }}</span>
      <span class="track">
        <i
          v-for="(each, index) in lessons"
          :key="index"
          :class="{ done: index < page, now: index === page }"
          :style="{ '--seconds': `${each.seconds}s`, '--missed': `${missed}s` }"
        />
      </span>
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
  animation: fill var(--seconds) calc(-1 * var(--missed)) linear;
}
@keyframes fill {
  from {
    transform: scaleX(0);
  }
}
</style>
