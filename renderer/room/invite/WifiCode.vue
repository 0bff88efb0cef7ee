<script setup lang="ts">
import { wifiCode, type Wifi } from '@shared/protocol/wifi'
import { t } from '../../i18n'
import QrCode from '../../ui/QrCode.vue'

defineProps<{ wifi: Wifi }>()
</script>

<template>
  <div class="wifi">
    <QrCode class="wifi-code" :text="wifiCode(wifi)" :label="t('wifi.code')" />
    <p>
      {{ t('wifi.first') }}
      <b dir="auto">{{ wifi.name }}</b>
    </p>
  </div>
</template>

<style scoped>
.wifi {
  display: grid;
  grid-template-columns: var(--wifi-code, 120px) minmax(0, 1fr);
  align-items: center;
  gap: 0.3em;
  text-align: start;
}

b {
  display: block;
  color: var(--target);
  overflow-wrap: anywhere;
}
</style>
