<script setup lang="ts">
import { t } from '../../i18n'
import { useConnection } from '../../stores/connection'
import ConfirmSheet from '../menu/ConfirmSheet.vue'

const emit = defineEmits<{ close: [] }>()

const { send } = useConnection()

async function renew(): Promise<void> {
  if (!(await send({ type: 'new-host-link' }))) emit('close')
}
</script>

<template>
  <ConfirmSheet
    :action="t('room.invite.newLink')"
    :text="t('room.invite.newLinkAsk')"
    @confirm="renew"
    @close="emit('close')"
  />
</template>
