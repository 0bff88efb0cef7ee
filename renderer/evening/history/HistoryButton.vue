<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../i18n'
import { openSheet } from '../../room/menu/sheet'
import { useSession } from '../../stores/session'
import ActionButton from '../../ui/ActionButton.vue'

const session = useSession()

/** Someone who was only lent the host's controls cannot open the laptop's history. */
const hasKey = computed(() => session.room?.host?.key !== undefined)
const remote = computed(() => {
  const { season, screening } = session.evening
  return season && hasKey.value ? 'season' : screening && 'remote'
})
</script>

<template>
  <ActionButton v-if="remote" tone="paper" icon="tv" small @click="openSheet(remote)">
    {{ t('evening.remote.title') }}
  </ActionButton>
  <ActionButton v-else-if="hasKey && !session.running" tone="plum" icon="trophy" small @click="openSheet('history')">
    {{ t('evening.history.title') }}
  </ActionButton>
</template>
