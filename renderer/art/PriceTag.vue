<script setup lang="ts">
import DrawingLayer from './DrawingLayer.vue'
import { counterArt } from './set-art'

defineProps<{ price: number; counter: string; affordable: boolean; size: number }>()
</script>

<template>
  <g :transform="`translate(1 5) scale(${size / 30}) rotate(-5)`">
    <rect width="82" height="52" rx="9" :class="{ affordable }" />
    <DrawingLayer :drawing="counterArt(counter)" transform="translate(6 7) scale(0.38)" />
    <text class="slab" x="61" y="40" text-anchor="middle" font-size="38">{{ price }}</text>
  </g>
</template>

<style scoped>
rect {
  fill: var(--cream);
  stroke: var(--ink);
  stroke-width: 4;
}
.affordable {
  fill: var(--gold);
}
text {
  fill: var(--ink);
  text-shadow: none;
}
</style>
