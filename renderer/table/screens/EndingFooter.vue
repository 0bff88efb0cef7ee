<script setup lang="ts">
import type { RoomView } from '@shared/protocol'
import { t } from '../../i18n'
import JoinCorner from './JoinCorner.vue'

defineProps<{ room: RoomView }>()
</script>

<template>
  <p class="again">
    <b class="poster">{{ t('table.anotherRound') }}</b>
    {{ t('table.playAgain') }}
  </p>
  <JoinCorner v-if="room.joinUrl" :url="room.joinUrl" :locked="room.locked" />
</template>

<style scoped>
.again {
  position: absolute;
  bottom: 30px;
  left: 56px;
  max-width: 1300px;
  font-size: 32px;
}
b {
  display: block;
  color: var(--gold);
  font-size: 48px;
  line-height: 66px;
}
</style>
