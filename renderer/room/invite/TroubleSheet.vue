<script setup lang="ts">
import type { HostView, RoomView } from '@shared/protocol'
import { computed } from 'vue'
import { t } from '../../i18n'
import ModalSheet from '../../ui/ModalSheet.vue'
import ControlStack from '../controls/ControlStack.vue'
import AddressChoice from './AddressChoice.vue'

const { host } = defineProps<{ room: RoomView; host: HostView }>()

const steps = computed(() => ['wifi', host.platform, 'isolation', 'mobileData'] as const)
const { port } = location
</script>

<template>
  <ModalSheet :title="t('room.invite.trouble')">
    <ControlStack>
      <AddressChoice :host :join-url="room.joinUrl" />
      <ol>
        <li v-if="room.ipv6Only">{{ t('network.ipv6Only') }}</li>
        <li v-for="step in steps" :key="step">{{ t(`room.help.${step}`, { port }) }}</li>
      </ol>
    </ControlStack>
  </ModalSheet>
</template>

<style scoped>
ol {
  display: grid;
  gap: 10px;
  padding-left: 1.5em;
  font-size: 17px;
  list-style: decimal;
}

li::marker {
  color: var(--gold);
  font-weight: 700;
}
</style>
