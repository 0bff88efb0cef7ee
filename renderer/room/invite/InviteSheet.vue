<script setup lang="ts">
import type { RoomView } from '@shared/protocol'
import { t } from '../../i18n'
import ModalSheet from '../../ui/ModalSheet.vue'
import ButtonGrid from '../controls/ButtonGrid.vue'
import ControlStack from '../controls/ControlStack.vue'
import InviteButtons from './InviteButtons.vue'
import InvitePoster from './InvitePoster.vue'

defineProps<{ room: RoomView }>()
</script>

<template>
  <ModalSheet :title="t('room.lobby.tabs.invite')">
    <ControlStack>
      <InvitePoster :room />
      <ButtonGrid v-if="room.host"><InviteButtons :host="room.host" /></ButtonGrid>
    </ControlStack>
  </ModalSheet>
</template>
