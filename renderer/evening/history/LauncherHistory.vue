<script setup lang="ts">
import type { GameRecord, ReplayProblem, ReplayReading } from '@shared/evening'
import type { ShowKind } from '@shared/protocol'
import { shallowRef } from 'vue'
import { t } from '../../i18n'
import { bridge } from '../../launcher/store'
import { wakeAudio } from '../../sound/audio'
import MuteButton from '../../sound/MuteButton.vue'
import ActionButton from '../../ui/ActionButton.vue'
import ModalDialog from '../../ui/ModalDialog.vue'
import GameShow from '../GameShow.vue'
import { saveReplay } from '../save-replay'
import HistorySheet from './HistorySheet.vue'
import type { HistorySource } from './source'

defineEmits<{ close: [] }>()

const shown = shallowRef<{ record: GameRecord; show: ShowKind }>()

function open(reading: ReplayReading, show: ShowKind): ReplayProblem | undefined {
  if (!('record' in reading)) return reading
  wakeAudio()
  shown.value = { record: reading.record, show }
}

const source: HistorySource = {
  page: bridge.pastGames,
  async save(id) {
    const reading = await bridge.pastGame(id)
    return 'record' in reading ? saveReplay(reading.record) : reading
  },
  remove: bridge.forgetGame,
  show: async (id, show) => open(await bridge.pastGame(id), show),
  showFile: async (bytes) => open(await bridge.readReplay(bytes), 'replay'),
}
</script>

<template>
  <HistorySheet :source @close="$emit('close')" />
  <ModalDialog v-if="shown" class="viewer" :aria-label="t(`evening.show.${shown.show}`)" @close="shown = undefined">
    <GameShow v-bind="shown" @switch="shown = { record: shown.record, show: $event }" />
    <div class="corner">
      <MuteButton />
      <ActionButton tone="plum" icon="close" :label="t('ui.close')" @click="shown = undefined" />
    </div>
  </ModalDialog>
</template>

<style scoped>
.viewer {
  width: 100%;
  max-width: none;
  height: 100%;
  max-height: none;
  border: 0;
}
.corner {
  position: fixed;
  top: 8px;
  right: 8px;
  display: flex;
  gap: 6px;
}
</style>
