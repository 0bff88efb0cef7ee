<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../i18n'
import { useConnection } from '../../stores/connection'
import DuskPage from '../DuskPage.vue'
import LauncherButton from '../menu/LauncherButton.vue'

const connection = useConnection()
const unreachable = computed(() => connection.status === 'offline')
</script>

<template>
  <DuskPage v-if="unreachable" :title="t('room.connection.unreachable')">
    <p role="status">{{ t('room.connection.unreachableHelp') }}</p>
    <template #footer><LauncherButton /></template>
  </DuskPage>
  <DuskPage v-else :title="t('room.connection.connecting')" aria-busy="true" />
</template>
