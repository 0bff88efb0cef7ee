<script setup lang="ts">
import type { Seat } from '@shared/engine/public'
import { computed, inject } from 'vue'
import { useSession } from '../../stores/session'
import { NAMES_AT_TABLE, shortened } from '../../ui/shorten'
import { emWidth } from '../../ui/text-width'
import { LEAST_TEXT } from './ticket-sizes'

/** A name on one line of `width` pixels. A long one takes the narrow face, then a smaller size, and is then shortened. */
const { seat, width, size } = defineProps<{ seat: Seat; width: number; size: number }>()

const session = useSession()
const names = inject(NAMES_AT_TABLE, () => [])

const set = computed(() => {
  const name = session.nameOf(seat)
  if (width <= 0 || emWidth(name, 'slab') * size <= width) return { text: name, size, slab: true }
  const text = shortened(name, (text) => emWidth(text) * LEAST_TEXT <= width, names())
  return { text, size: Math.max(LEAST_TEXT, Math.min(size, width / emWidth(text))), slab: false }
})
</script>

<template>
  <bdi :class="{ slab: set.slab }" :style="{ fontSize: `${set.size}px` }">{{ set.text }}</bdi>
</template>

<style scoped>
bdi {
  justify-self: start;
  font-weight: 700;
  line-height: 1;
  white-space: nowrap;
}
</style>
