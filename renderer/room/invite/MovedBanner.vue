<script setup lang="ts">
import { ref } from 'vue'
import { t } from '../../i18n'
import ActionButton from '../../ui/ActionButton.vue'
import { openSheet } from '../menu/sheet'
import StatusBanner from '../status/StatusBanner.vue'

defineProps<{ port: number }>()

const isRead = ref(false)
</script>

<template>
  <StatusBanner v-if="!isRead" icon="wifi" :text="t('network.moved.host', { port: String(port) })">
    <ActionButton tone="plum" small @click="isRead = true">{{ t('room.ok') }}</ActionButton>
    <ActionButton small harmless @click="openSheet('invite')">{{ t('network.moved.showCode') }}</ActionButton>
  </StatusBanner>
</template>
