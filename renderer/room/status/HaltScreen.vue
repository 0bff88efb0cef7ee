<script setup lang="ts">
import { t } from '../../i18n'
import { useConnection, type Halt } from '../../stores/connection'
import ActionButton from '../../ui/ActionButton.vue'
import DuskPage from '../DuskPage.vue'
import LauncherButton from '../menu/LauncherButton.vue'

defineProps<{ halt: Halt }>()

const { reconnect } = useConnection()
const reload = () => location.reload()
</script>

<template>
  <DuskPage :title="t(`room.connection.${halt}`)">
    <p role="alert">{{ t(`room.connection.${halt}Help`) }}</p>
    <ActionButton v-if="halt === 'replaced'" @click="reconnect">{{ t('room.connection.playHere') }}</ActionButton>
    <ActionButton v-else icon="refresh" @click="reload">{{ t('room.connection.reload') }}</ActionButton>
    <template #footer><LauncherButton /></template>
  </DuskPage>
</template>
