<script setup lang="ts">
import { t } from '../../i18n'
import QrCode from '../../ui/QrCode.vue'
import SundownLogo from '../../ui/SundownLogo.vue'
import { addressOf } from './address'

defineProps<{ url: string; locked?: boolean }>()
</script>

<template>
  <div class="join">
    <div>
      <SundownLogo class="logo" />
      <p>{{ t(locked ? 'table.locked' : 'table.scanToJoin') }}</p>
      <p>{{ addressOf(url) }}</p>
    </div>
    <QrCode class="code" :text="url" :label="t('room.invite.code')" />
  </div>
</template>

<style scoped>
.join {
  position: absolute;
  right: 32px;
  bottom: 22px;
  display: flex;
  align-items: flex-end;
  gap: 18px;
  font-size: 26px;
  text-align: right;
}
.logo {
  margin-bottom: 12px;
  font-size: 44px;
}
.code {
  width: 152px;
}
</style>
