<script setup lang="ts">
import FitBlock from '../FitBlock.vue'
import HintMark from '../HintMark.vue'

defineProps<{ strong?: boolean; hinted?: boolean }>()
</script>

<template>
  <button type="button" class="bar-button slab" :class="{ strong }">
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

.bar-button:active {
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
