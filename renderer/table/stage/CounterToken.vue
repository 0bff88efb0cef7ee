<script setup lang="ts">
defineProps<{ label: string; text: string | number }>()
</script>

<template>
  <span class="counter slab" role="img" :aria-label="label">
    <svg class="kit-glyph" viewBox="0 0 36 36" stroke="var(--ink)" stroke-linejoin="round">
      <path d="M3 20 9 8l15-3 9 10-3 14-18 3Z" fill="var(--gold)" stroke-width="3" />
      <path d="M9 8l6 10 18-3M15 18l-3 14" fill="none" stroke-width="1.5" />
    </svg>
    {{ text }}
  </span>
</template>

<style scoped>
.counter {
  display: inline-flex;
  flex: none;
  align-items: center;
  gap: 0.08em;
  line-height: 1;
}
</style>
