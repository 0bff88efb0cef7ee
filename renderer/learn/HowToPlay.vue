<script setup lang="ts">
import type { SetId } from '@shared/engine/public'
import type { LessonView } from '@shared/protocol'
import { setsToTeach } from '@shared/sets/facts'
import { computed } from 'vue'
import LessonPager from './LessonPager.vue'
import { lessons, setLessons } from './lessons'
import LessonShow from './LessonShow.vue'

const {
  place,
  sets = [],
  players,
} = defineProps<{
  /** On the TV: where the host has got to. It then fills its positioned parent. */
  place?: LessonView
  /** On the TV: the milliseconds of the lesson that have passed already. */
  from?: number
  sets?: readonly SetId[]
  players?: number
}>()
defineEmits<{ close: [] }>()

const pages = computed(() => [
  ...lessons(sets, players),
  ...setLessons(place ? place.sets : setsToTeach(sets, players)),
])
</script>

<template>
  <LessonShow v-if="place" :lessons="pages" :place :from />
  <LessonPager v-else :lessons="pages" @close="$emit('close')" />
</template>
