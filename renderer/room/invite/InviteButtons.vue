<script setup lang="ts">
import type { HostView } from '@shared/protocol'
import { useTimeout } from '@vueuse/core'
import { computed } from 'vue'
import { t } from '../../i18n'
import ActionButton from '../../ui/ActionButton.vue'
import { openSheet } from '../menu/sheet'

const { host } = defineProps<{ host: HostView }>()

const PATIENCE_MS = 45_000

const waited = useTimeout(PATIENCE_MS)
const nobodyCame = computed(() => waited.value && !host.reached)
</script>

<template>
  <ActionButton
    v-if="host.hostUrl && host.addresses.length > 0"
    tone="plum"
    icon="phone"
    small
    @click="openSheet('host-link')"
  >
    {{ t('room.invite.hostLink') }}
  </ActionButton>
  <ActionButton tone="plum" icon="qr" small @click="openSheet('wifi')">{{ t('wifi.title') }}</ActionButton>
  <ActionButton :tone="nobodyCame ? 'gold' : 'plum'" icon="wifi" small aria-live="polite" @click="openSheet('trouble')">
    {{ t(nobodyCame ? 'room.invite.nobody' : 'room.invite.trouble') }}
  </ActionButton>
</template>
