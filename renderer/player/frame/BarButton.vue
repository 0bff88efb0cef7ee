<script setup lang="ts">
import { vGuard } from '../../ui/guard'
import FitBlock from '../FitBlock.vue'
import HintMark from '../HintMark.vue'

defineProps<{ strong?: boolean; hinted?: boolean; harmless?: boolean }>()
</script>

<template>
  <button v-guard="harmless ? false : ''" type="button" class="bar-button slab" :class="{ strong }">
    <FitBlock class="label"><slot /></FitBlock>
    <HintMark v-if="hinted" />
  </button>
</template>

<style scoped>
.bar-button {
  position: relative;
  display: flex;
  padding: 0 0.25em;
  border-radius: 9px;
  background: var(--plum);
  color: var(--paper);
}

.bar-button:disabled {
  opacity: 0.45;
}

.bar-button:active:enabled:not([aria-disabled='true']) {
  transform: translateY(2px);
}

.strong {
  background: var(--paper);
  color: var(--ink);
}

.label {
  flex: 1;
  word-break: keep-all;
}
</style>
