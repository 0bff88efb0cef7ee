<script setup lang="ts">
import { emWidth } from '../../ui/text-width'

defineProps<{ name: string }>()

/** A wider name would be broken in the middle of a word, so it takes the narrow face. */
const WIDEST_IN_SLAB_EM = 5
</script>

<template>
  <bdi :class="emWidth(name, 'slab') > WIDEST_IN_SLAB_EM ? 'long' : 'slab'">{{ name }}</bdi>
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
