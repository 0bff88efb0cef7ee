<script setup lang="ts">
import { t } from '../../i18n'

defineProps<{ lucky: boolean }>()
</script>

<template>
  <span class="verdict slab" :class="{ lucky }">{{ t(lucky ? 'table.lucky' : 'table.unlucky') }}</span>
</template>

<style scoped>
.verdict {
  position: absolute;
  left: 50%;
  padding: 2px 0.4em;
  border: 5px solid var(--ink);
  background: var(--target);
  box-shadow: var(--shadow-tv);
  color: var(--cream);
  white-space: nowrap;
  transform: translateX(-50%) rotate(-5deg);
  animation: stamp 0.45s ease-in;
}
.lucky {
  background: var(--art-heal);
  color: var(--ink);
}
@keyframes stamp {
  from,
  60% {
    transform: translateX(-50%) scale(2.4);
    opacity: 0;
  }
}
</style>
