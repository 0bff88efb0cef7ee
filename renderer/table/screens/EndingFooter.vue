<script setup lang="ts">
import type { RoomView } from '@shared/protocol'
import { t } from '../../i18n'
import { benchLine } from '../../room/people/bench-line'
import ShrinkToFit from '../ShrinkToFit.vue'
import JoinCorner from './JoinCorner.vue'

defineProps<{ room: RoomView }>()
</script>

<template>
  <div class="again">
    <b class="poster">{{ t('table.anotherRound') }}</b>
    <ShrinkToFit v-if="benchLine(room)" :width="1300" align="left">{{ benchLine(room) }}</ShrinkToFit>
    <template v-else>{{ t('table.playAgain') }}</template>
  </div>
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
