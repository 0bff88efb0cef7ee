<script setup lang="ts">
import UiIcon from '../../ui/UiIcon.vue'

defineProps<{ label: string; help: string }>()
</script>

<template>
  <button type="button" aria-haspopup="dialog">
    <span class="words">
      <b>{{ label }}</b>
      <small>{{ help }}</small>
    </span>
    <UiIcon name="right" class="arrow" />
  </button>
</template>

<style scoped>
button {
  display: flex;
  align-items: center;
  gap: 12px;
  min-height: var(--tap-min);
  padding: 0.4em 0.5em 0.4em 0.7em;
  border-radius: 10px;
  background: var(--plum);
  text-align: start;
}

.words {
  display: grid;
  flex: 1;
  font-size: 1.05em;
  line-height: 1.15;
  overflow-wrap: anywhere;
}

small {
  color: var(--haze);
  font-size: 0.85em;
}

.arrow {
  flex: none;
  font-size: 1.2em;
}
</style>
