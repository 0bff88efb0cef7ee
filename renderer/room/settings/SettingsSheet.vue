<script setup lang="ts">
import type { RoomView } from '@shared/protocol'
import { t } from '../../i18n'
import { useSession } from '../../stores/session'
import ModalSheet from '../../ui/ModalSheet.vue'
import TableSettings from './TableSettings.vue'

defineProps<{ room: RoomView }>()

const session = useSession()
</script>

<template>
  <ModalSheet :title="t('room.lobby.tabs.settings')">
    <TableSettings :room :mid-game="session.running" />
  </ModalSheet>
</template>
