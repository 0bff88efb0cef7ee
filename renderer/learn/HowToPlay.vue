<script setup lang="ts">
import type { SetId } from '@shared/engine/public'
import type { LessonView } from '@shared/protocol'
import LessonPager from './LessonPager.vue'
import { lessons } from './lessons'
import LessonShow from './LessonShow.vue'

defineProps<{
  /** On the TV: where the host has got to. It then fills its positioned parent. */
  place?: LessonView
  /** On the TV: the milliseconds of the lesson that have passed already. */
  from?: number
  sets?: readonly SetId[]
  players?: number
}>()
defineEmits<{ close: [] }>()
</script>

<template>
  <LessonShow v-if="place" :lessons="lessons(sets, players)" :place :from />
  <LessonPager v-else :lessons="lessons(sets, players)" @close="$emit('close')" />
</template>
