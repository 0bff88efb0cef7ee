<script setup lang="ts">
import PaperTicket from '../../ui/PaperTicket.vue'

defineProps<{ title: string; aside?: string }>()
</script>

<template>
  <PaperTicket as="section" class="section">
    <header>
      <h3 class="poster">{{ title }}</h3>
      <b v-if="aside">{{ aside }}</b>
    </header>
    <slot />
  </PaperTicket>
</template>

<style scoped>
.section {
  padding: 8px 14px 10px;
}
header {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: 8px;
  margin-bottom: 4px;
}
h3 {
  color: var(--target);
  font-size: 19px;
}
b {
  flex: none;
}
</style>
