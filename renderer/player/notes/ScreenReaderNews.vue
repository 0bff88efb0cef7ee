<script setup lang="ts">
import { computed, onScopeDispose, shallowRef } from 'vue'
import { useSession } from '../../stores/session'
import { logLines, questionText } from '../../story'
import { usePlay } from '../play'

const KEPT_LINES = 12

const session = useSession()
const play = usePlay()
const heard = shallowRef<{ id: number; text: string }[]>([])
let nextId = 0

const { off } = session.onEvents(({ events }) => {
  const lines = logLines(events, play.telling).map(({ text }) => ({ id: nextId++, text }))
  heard.value = [...heard.value, ...lines].slice(-KEPT_LINES)
})
onScopeDispose(off)

const question = computed(() => (session.view && play.asked ? questionText(session.view, play.telling) : ''))
</script>

<template>
  <div class="visually-hidden">
    <div role="log">
      <p v-for="{ id, text } in heard" :key="id">{{ text }}</p>
    </div>
    <p aria-live="polite">{{ question }}</p>
  </div>
</template>
