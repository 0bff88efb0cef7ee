<script setup lang="ts">
import { t } from '../i18n'
import ActionButton from './ActionButton.vue'
import { vGuard } from './guard'
import ModalDialog from './ModalDialog.vue'

defineProps<{ title: string; wide?: boolean }>()
defineEmits<{ close: [] }>()
</script>

<template>
  <ModalDialog class="modal-sheet" :class="{ 'sheet-wide': wide }" :aria-label="title" @close="$emit('close')">
    <div class="sheet-head">
      <h2 class="poster">{{ title }}</h2>
      <ActionButton tone="ghost" icon="close" :label="t('ui.close')" @click="$emit('close')" />
    </div>
    <div v-if="$slots.tools" class="sheet-tools"><slot name="tools" /></div>
    <div v-guard="title" class="sheet-body" tabindex="0"><slot /></div>
    <div v-if="$slots.footer" v-guard="title" class="sheet-foot"><slot name="footer" /></div>
  </ModalDialog>
</template>

<style scoped>
.modal-sheet {
  width: 100%;
  max-width: none;
  max-height: calc(var(--screen-height) - var(--safe-top) - 16px);
  margin: auto auto 0;
  overflow: hidden;
  border: solid var(--brown);
  border-width: 3px 0 0;
  border-radius: 16px 16px 0 0;
  animation: rise 0.18s ease-out;
}
.modal-sheet[open] {
  display: flex;
  flex-direction: column;
}
.sheet-head {
  display: flex;
  flex: none;
  align-items: center;
  justify-content: space-between;
  min-height: 54px;
  padding: 4px 6px 4px 16px;
  background: var(--ink);
}
h2 {
  min-width: 0;
  color: var(--gold);
  font-size: 23px;
  line-height: 1.15;
  overflow-wrap: anywhere;
}
.sheet-tools {
  flex: none;
  padding: 0 16px 12px;
  background: var(--ink);
}
.sheet-body {
  flex: 1 1 auto;
  min-height: 0;
  padding: 14px 16px calc(16px + var(--safe-bottom));
  overflow-y: auto;
  overscroll-behavior: contain;
  outline-offset: -3px;
}
.sheet-foot {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  gap: 10px;
  padding: 10px 16px calc(14px + var(--safe-bottom));
  background: var(--ink);
}
.sheet-foot > :deep(*) {
  flex: 1 1 auto;
}
@media (min-width: 560px) {
  .modal-sheet {
    width: 480px;
    max-width: calc(100% - 32px - var(--safe-left) - var(--safe-right));
    max-height: min(calc(var(--screen-height) - 16px), 860px);
    margin: auto;
    border-width: 3px;
    border-radius: 16px;
  }
  .sheet-wide {
    width: 860px;
  }
}
@keyframes rise {
  from {
    transform: translateY(24px);
  }
}
</style>
