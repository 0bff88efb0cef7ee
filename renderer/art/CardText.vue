<script setup lang="ts">
import { computed } from 'vue'
import type { PlacedText } from './card-layout'
import { LINE_HEIGHT, typeset } from './typeset'

const { text, box } = defineProps<{ text: string; box: PlacedText; x: number }>()

const set = computed(() => typeset(text, box))

function baseline(line: number): number {
  const { size, lines } = set.value
  return box.y + size * (0.35 + (line - (lines.length - 1) / 2) * LINE_HEIGHT)
}
</script>

<template>
  <g
    :class="box.face"
    :font-size="set.size"
    text-anchor="middle"
    :transform="`translate(${x}) scale(${set.narrowing} 1)`"
  >
    <text v-for="(line, index) in set.lines" :key="index" :y="baseline(index)">{{ line }}</text>
  </g>
</template>

<style scoped>
g {
  fill: var(--ink);
  font-weight: 700;
  letter-spacing: 0;
  text-shadow: none;
  text-transform: none;
  text-rendering: geometricPrecision;
}
.text {
  font-family: var(--font-text);
}
</style>
