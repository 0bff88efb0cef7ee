<script setup lang="ts">
const NAME = 'Sundown'
</script>

<template>
  <span class="sundown-logo poster" translate="no">{{ NAME }}</span>
</template>

<style scoped>
.sundown-logo {
  display: inline-block;
  color: var(--gold);
  line-height: 1;
  white-space: nowrap;
  text-shadow:
    0 0.04em 0 var(--red),
    0 0.08em 0 var(--ink);
}
</style>
