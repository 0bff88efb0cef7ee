<script setup lang="ts">
import { t } from '../../i18n'
import ModalSheet from '../../ui/ModalSheet.vue'
import QrCode from '../../ui/QrCode.vue'

defineProps<{ url: string }>()
</script>

<template>
  <ModalSheet :title="t('room.invite.hostLink')">
    <p>{{ t('room.invite.hostLinkHelp') }}</p>
    <QrCode class="code" :text="url" :label="t('room.invite.hostCode')" />
  </ModalSheet>
</template>

<style scoped>
.code {
  display: block;
  width: min(100%, 280px, 48vh);
  margin: 12px auto 0;
}
</style>
