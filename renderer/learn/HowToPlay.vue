<script setup lang="ts">
import type { SetId } from '@shared/engine/public'
import LessonPager from './LessonPager.vue'
import { lessons } from './lessons'
import LessonShow from './LessonShow.vue'

defineProps<{
  /** Turns its own pages, and fills its positioned parent. */
  tv?: boolean
  sets?: readonly SetId[]
  players?: number
}>()
defineEmits<{ close: [] }>()
</script>

<template>
  <component :is="tv ? LessonShow : LessonPager" :lessons="lessons(sets, players)" @close="$emit('close')" />
</template>
