<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../i18n'
import { questionText } from '../story'
import SpokenLog from '../story/SpokenLog.vue'
import { useSession } from '../stores/session'

const session = useSession()
const telling = computed(() => ({ nameOf: session.nameOf, board: session.view }))

const status = computed(() => {
  if (session.room?.paused) return t('table.paused')
  return session.view ? questionText(session.view, telling.value) : ''
})
</script>

<template>
  <div class="visually-hidden">
    <SpokenLog :telling="() => telling" />
    <p role="status">{{ status }}</p>
  </div>
</template>
