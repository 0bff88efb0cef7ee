<script setup lang="ts">
defineProps<{ title?: string; aside?: string; bare?: boolean }>()
</script>

<template>
  <section class="panel" :class="{ bare }">
    <h2 v-if="title">
      <span class="poster">{{ title }}</span> <small class="slab">{{ aside }}</small>
    </h2>
    <div class="body"><slot /></div>
  </section>
</template>

<style scoped>
.panel {
  display: flex;
  flex-direction: column;
  max-height: 100%;
  border: 2px solid var(--ink);
  border-radius: 12px;
  background: var(--night);
  box-shadow: var(--shadow-phone);
}

h2 {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  padding: 8px 14px 4px;
  border-radius: 10px 10px 0 0;
  background: var(--plum);
  color: var(--gold);
  font-size: 1.5em;
}

small {
  color: var(--paper);
  font-size: 0.75em;
}

.body {
  position: relative;
  padding: 12px clamp(6px, 2vw, 14px) 14px;
  overflow-y: auto;
}

.bare {
  border: 0;
  background: none;
  box-shadow: none;
}

.bare .body {
  padding: 2px 2px 6px;
}
</style>
