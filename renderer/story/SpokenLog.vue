<script setup lang="ts">
import type { GameEvent } from '@shared/engine/public'
import { onScopeDispose, shallowRef, watch } from 'vue'
import { language } from '../i18n'
import { useSession } from '../stores/session'
import { eventText } from './event-text'
import { logLines } from './log-lines'
import type { Telling } from './telling'

const KEPT_LINES = 12

const { telling } = defineProps<{ telling: () => Telling }>()

/** A line keeps its text, since a screen reader says again whatever changes. */
const lines = shallowRef<{ id: number; text: string; event: GameEvent; told: Telling }[]>([])
let nextId = 0

const { off } = useSession().onEvents(({ events }) => {
  const told = telling()
  const news = logLines(events, told).map(({ text, event }) => ({ id: nextId++, text, event, told }))
  lines.value = [...lines.value, ...news].slice(-KEPT_LINES)
})
onScopeDispose(off)

// A shared device that changes hands must not keep the cards that the last player drew.
watch(
  () => telling().me,
  (me) => (lines.value = lines.value.filter(({ told }) => told.me === me)),
)

watch(language, () => (lines.value = lines.value.map((line) => ({ ...line, text: eventText(line.event, line.told) }))))
</script>

<template>
  <!-- Each language gets a new region: what a region holds when it appears is not announced. -->
  <div :key="language" role="log">
    <p v-for="{ id, text } in lines" :key="id">{{ text }}</p>
  </div>
</template>
