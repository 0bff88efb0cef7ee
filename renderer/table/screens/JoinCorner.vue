<script setup lang="ts">
import { t } from '../../i18n'
import FitText from '../../ui/FitText.vue'
import QrCode from '../../ui/QrCode.vue'
import SundownLogo from '../../ui/SundownLogo.vue'
import { addressOf } from './address'

defineProps<{ url: string; locked?: boolean; compact?: boolean }>()
</script>

<template>
  <div class="join" :class="{ compact }">
    <FitText v-if="compact" class="address" :text="locked ? t('table.locked') : addressOf(url)" />
    <div v-else>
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
.compact {
  right: 20px;
  bottom: 16px;
  flex-direction: column;
  align-items: center;
  gap: 2px;
}
.address {
  width: 204px;
  color: var(--haze);
  font-size: var(--tv-min);
  text-align: center;
}
.logo {
  margin-bottom: 12px;
  font-size: 44px;
}
.code {
  width: 152px;
}
</style>
