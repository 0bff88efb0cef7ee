<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'

// Lays out a few cards as large as the room allows, and tells them their size through `--card-height`.

const { count } = defineProps<{ count: number }>()

const GAP = 10
const RATIO = 200 / 280
const TALLEST = 240

const { width, height } = useElementSize(useTemplateRef('room'))

const style = computed(() => {
  const fits = [1, 2, 3].map((rows) => {
    const columns = Math.ceil(count / rows)
    return { columns, size: Math.min(TALLEST, height.value / rows - GAP, (width.value / columns - GAP) / RATIO) }
  })
  const { columns, size } = fits.reduce((best, fit) => (fit.size > best.size ? fit : best))
  return { '--card-height': `${Math.max(0, size)}px`, gap: `${GAP}px`, width: `${columns * (size * RATIO + GAP)}px` }
})
</script>

<template>
  <div ref="room" class="card-spread">
    <div class="cards" :style><slot /></div>
  </div>
</template>

<style scoped>
.card-spread {
  position: relative;
  margin: 8px 6px 4px;
}

.cards {
  position: absolute;
  inset: 0;
  display: flex;
  flex-wrap: wrap;
  place-content: center;
  margin: auto;
}
</style>
