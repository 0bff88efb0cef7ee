<script setup lang="ts">
import { computed, ref } from 'vue'
import { t } from '../i18n'
import { logLines, questionText } from '../story'
import { useSession } from '../stores/session'

const KEPT_LINES = 12

const session = useSession()
const telling = computed(() => ({ nameOf: session.nameOf, board: session.view }))
const lines = ref<{ id: number; text: string }[]>([])
let nextId = 0

session.onEvents(({ events }) => {
  const news = logLines(events, telling.value).map(({ text }) => ({ id: nextId++, text }))
  lines.value = [...lines.value, ...news].slice(-KEPT_LINES)
})

const status = computed(() => {
  if (session.room?.paused) return t('table.paused')
  return session.view ? questionText(session.view, telling.value) : ''
})
</script>

<template>
  <div class="visually-hidden">
    <div role="log">
      <p v-for="{ id, text } in lines" :key="id">{{ text }}</p>
    </div>
    <p role="status">{{ status }}</p>
  </div>
</template>
