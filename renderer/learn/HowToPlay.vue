<script setup lang="ts">
import type { SetId } from '@shared/engine/public'
import LessonPager from './LessonPager.vue'
import { lessons } from './lessons'
import LessonShow from './LessonShow.vue'

defineProps<{
  /** Turns its own pages, and fills its positioned parent. */
  tv?: boolean
  /** On the TV: the milliseconds of the lesson that have passed already. */
  from?: number
  sets?: readonly SetId[]
  players?: number
}>()
defineEmits<{ close: [] }>()
</script>

<template>
  <LessonShow v-if="tv" :lessons="lessons(sets, players)" :from @close="$emit('close')" />
  <LessonPager v-else :lessons="lessons(sets, players)" @close="$emit('close')" />
</template>
