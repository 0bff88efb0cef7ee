<script setup lang="ts">
import { ref } from 'vue'
import { t } from '../../i18n'
import ActionButton from '../../ui/ActionButton.vue'
import ModalSheet from '../../ui/ModalSheet.vue'
import QrCode from '../../ui/QrCode.vue'
import NewLinkSheet from './NewLinkSheet.vue'

defineProps<{ url: string }>()
const emit = defineEmits<{ close: [] }>()

const renewing = ref(false)
</script>

<template>
  <NewLinkSheet v-if="renewing" @close="renewing = false" />
  <ModalSheet v-else :title="t('room.invite.hostLink')" @close="emit('close')">
    <p>{{ t('room.invite.hostLinkHelp') }}</p>
    <QrCode class="code" :text="url" :label="t('room.invite.hostCode')" />
    <template #footer>
      <ActionButton tone="plum" icon="refresh" small @click="renewing = true">{{
        t('room.invite.newLink')
      }}</ActionButton>
    </template>
  </ModalSheet>
</template>

<style scoped>
.code {
  display: block;
  width: min(100%, 280px, 48vh);
  margin: 12px auto 0;
}
</style>
