<script setup lang="ts">
import { t } from '../../i18n'
import ActionButton from '../../ui/ActionButton.vue'
import ModalSheet from '../../ui/ModalSheet.vue'

defineProps<{ action: string; text: string }>()
const emit = defineEmits<{ confirm: []; close: [] }>()
</script>

<template>
  <ModalSheet :title="action" @close="emit('close')">
    <p>{{ text }}</p>
    <template #footer>
      <ActionButton tone="plum" small @click="emit('close')">{{ t('room.cancel') }}</ActionButton>
      <ActionButton tone="danger" small @click="emit('confirm')">{{ action }}</ActionButton>
    </template>
  </ModalSheet>
</template>
