<script setup lang="ts">
import type { LessonView, MessageOf } from '@shared/protocol'
import { lessonPagesMs } from '@shared/protocol/lesson'
import { computed } from 'vue'
import { t } from '../i18n'
import { useConnection } from '../stores/connection'
import ActionButton from '../ui/ActionButton.vue'

const { lesson } = defineProps<{ lesson: LessonView }>()

const pages = computed(() => lessonPagesMs(lesson.sets).length)
const { send } = useConnection()
const steer = (press: Omit<MessageOf<'steer-lesson'>, 'type'>) => send({ type: 'steer-lesson', ...press })
</script>

<template>
  <div class="lesson-remote" role="group" :aria-label="t('learn.howToPlay')">
    <ActionButton
      tone="plum"
      icon="left"
      :label="t('guide.lesson.back')"
      :disabled="lesson.page === 0"
      harmless
      @click="steer({ step: -1 })"
    />
    <ActionButton
      :tone="lesson.paused ? 'gold' : 'plum'"
      :icon="lesson.paused ? 'play' : 'pause'"
      :label="t(lesson.paused ? 'guide.lesson.play' : 'guide.lesson.pause')"
      small
      harmless
      @click="steer({ paused: !lesson.paused })"
    >
      {{ t('learn.page', { page: lesson.page + 1, pages }) }}
    </ActionButton>
    <ActionButton
      tone="plum"
      icon="right"
      :label="t('guide.lesson.next')"
      :disabled="lesson.page === pages - 1"
      harmless
      @click="steer({ step: 1 })"
    />
  </div>
</template>

<style scoped>
.lesson-remote {
  display: grid;
  grid-template-columns: auto 1fr auto;
  gap: 6px;
  white-space: nowrap;
}
</style>
