<script setup lang="ts">
defineProps<{ reach: number }>()
</script>

<template>
  <svg viewBox="0 0 60 60" aria-hidden="true">
    <circle cx="30" cy="30" r="24" />
    <path d="M30 0v11M30 60v-11M0 30h12M60 30h-12" />
    <text class="slab" x="30" y="42" text-anchor="middle" font-size="33">{{ reach }}</text>
  </svg>
</template>

<style scoped>
circle,
path {
  fill: var(--paper);
  stroke: var(--ink);
  stroke-width: 4;
}
text {
  fill: var(--ink);
  text-shadow: none;
}
</style>
