<script setup lang="ts">
import type { UiIconName } from '../../art/ui-icons'
import { useCover, vGuard } from '../../ui/guard'
import PaperTicket from '../../ui/PaperTicket.vue'
import UiIcon from '../../ui/UiIcon.vue'

defineProps<{ text: string; icon: UiIconName; alarm?: boolean }>()

useCover()
</script>

<template>
  <PaperTicket :tone="alarm ? 'target' : 'paper'" class="banner">
    <p :role="alarm ? 'alert' : 'status'">
      <UiIcon :name="icon" class="icon" /><span>{{ text }}</span>
    </p>
    <div v-if="$slots.default" v-guard="text" class="actions"><slot /></div>
  </PaperTicket>
</template>

<style scoped>
.banner {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: flex-end;
  gap: 4px 12px;
  padding: 0.4em 0.8em;
  animation: drop-in 0.2s ease-out;
}

p {
  display: flex;
  flex: 1 1 auto;
  align-items: center;
  gap: 0.5em;
  min-height: 2.2em;
  font-weight: 700;
  line-height: 1.15;
  overflow-wrap: anywhere;
}

.icon {
  flex: none;
  font-size: 1.4em;
}

.actions {
  display: flex;
  gap: 8px;
  padding-bottom: 3px;
  pointer-events: auto;
}

@keyframes drop-in {
  from {
    opacity: 0;
    transform: translateY(-12px);
  }
}
</style>
