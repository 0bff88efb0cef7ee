<script setup lang="ts">
import type { RoomView } from '@shared/protocol'
import { t } from '../i18n'
import { leftOutText } from './lobby'

defineProps<{ room: RoomView }>()
</script>

<template>
  <p class="pair-notice">
    <b>{{ t('two.lobby.offered') }}</b> {{ leftOutText(room) }}
  </p>
</template>

<style scoped>
.pair-notice {
  text-align: center;
}

b {
  color: var(--gold);
}
</style>
