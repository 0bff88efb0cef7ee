<script setup lang="ts">
defineProps<{ name: string }>()

/** The slab face is too wide for more, and would break a long word in the middle. */
const SLAB_LETTERS = 8
</script>

<template>
  <bdi :class="name.length > SLAB_LETTERS ? 'long' : 'slab'">{{ name }}</bdi>
</template>

<style scoped>
bdi {
  overflow-wrap: anywhere;
}

.long {
  font-size: var(--long-name, 1.1em);
  font-weight: 700;
}
</style>
