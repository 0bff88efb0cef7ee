<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { box } from '../art/drawing'

const { text } = defineProps<{ text: string; label: string }>()

const code = computedAsync(async () => {
  // Read before the wait, so that a new text is noticed.
  const content = text
  const { encode } = await import('uqr')
  const { size, data } = encode(content, { border: 3 })
  return { size, path: data.flatMap((row, y) => row.map((dark, x) => (dark ? box(x, y, 1, 1) : ''))).join('') }
})
</script>

<template>
  <svg class="kit-picture" :viewBox="`0 0 ${code?.size ?? 1} ${code?.size ?? 1}`" role="img" :aria-label="label">
    <rect width="100%" height="100%" rx="3%" fill="var(--paper)" />
    <path v-if="code" :d="code.path" fill="var(--ink)" shape-rendering="crispEdges" />
  </svg>
</template>
