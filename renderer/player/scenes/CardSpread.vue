<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import { CARD_WIDTH, formFor } from '../card-size'

// Lays out a few cards as large as the room allows, and tells them their size through `--card-height`.

const { count } = defineProps<{ count: number }>()

const GAP = 10
const TALLEST = 240

const { width, height } = useElementSize(useTemplateRef('room'))

const best = computed(() => {
  const fits = [1, 2, 3].map((rows) => {
    const columns = Math.ceil(count / rows)
    return { columns, size: Math.min(TALLEST, height.value / rows - GAP, (width.value / columns - GAP) / CARD_WIDTH) }
  })
  return fits.reduce((largest, fit) => (fit.size > largest.size ? fit : largest))
})

const style = computed(() => {
  const { columns, size } = best.value
  return {
    '--card-height': `${Math.max(0, size)}px`,
    gap: `${GAP}px`,
    width: `${columns * (size * CARD_WIDTH + GAP)}px`,
  }
})
</script>

<template>
  <div ref="room" class="card-spread">
    <div class="cards" :style><slot :form="formFor(best.size)" /></div>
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
