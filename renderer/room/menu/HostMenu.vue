<script setup lang="ts">
import type { RoomView } from '@shared/protocol'
import HistoryButton from '../../evening/history/HistoryButton.vue'
import { t } from '../../i18n'
import { useConnection } from '../../stores/connection'
import { useSession } from '../../stores/session'
import ActionButton from '../../ui/ActionButton.vue'
import ButtonGrid from '../controls/ButtonGrid.vue'
import TvButtons from './TvButtons.vue'
import { closeSheet, openSheet } from './sheet'

const { room } = defineProps<{ room: RoomView }>()

const session = useSession()
const { send } = useConnection()

async function togglePause(): Promise<void> {
  if (!(await send({ type: 'pause', on: !room.paused }))) closeSheet()
}
</script>

<template>
  <section>
    <h3>{{ t('room.menu.hostTitle') }}</h3>
    <ButtonGrid>
      <ActionButton v-if="session.running" :icon="room.paused ? 'play' : 'pause'" small @click="togglePause">
        {{ t(room.paused ? 'room.menu.resume' : 'room.menu.pause') }}
      </ActionButton>
      <ActionButton
        v-if="session.running && room.settings.takeBacks"
        tone="plum"
        icon="undo"
        small
        @click="openSheet('step-back')"
      >
        {{ t('undo.step.title') }}
      </ActionButton>
      <ActionButton tone="plum" icon="users" small @click="openSheet('people')">{{
        t('room.menu.people')
      }}</ActionButton>
      <ActionButton tone="plum" icon="settings" small @click="openSheet('settings')">
        {{ t('room.lobby.tabs.settings') }}
      </ActionButton>
      <TvButtons :room />
      <HistoryButton />
      <ActionButton v-if="session.running" tone="danger" icon="close" small @click="openSheet('end-game')">
        {{ t('room.menu.end') }}
      </ActionButton>
    </ButtonGrid>
  </section>
</template>

<style scoped>
section {
  padding-bottom: 16px;
  border-bottom: 2px dashed var(--wine);
}

h3 {
  padding-bottom: 6px;
  color: var(--haze);
  font-size: 15px;
}
</style>
