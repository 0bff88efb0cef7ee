<script setup lang="ts">
import type { UiIconName } from '../../art/ui-icons'
import UiIcon from '../../ui/UiIcon.vue'

defineProps<{ icon: UiIconName; label: string }>()
</script>

<template>
  <button type="button" :aria-label="label" :title="label"><UiIcon :name="icon" /></button>
</template>

<style scoped>
button {
  display: grid;
  flex: none;
  place-items: center;
  width: var(--tap-min);
  height: var(--tap-min);
  border-radius: 8px;
  font-size: 20px;
}

@media (hover: hover) {
  button:hover {
    background: rgb(31 18 25 / 15%);
  }
}
</style>
