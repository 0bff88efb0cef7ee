<script setup lang="ts">
import type { PairLook } from './stance'
import WorkStar from './WorkStar.vue'

/** Lies over a round portrait: a ring in its player's colour, a fence while in cover, a star while the ability works. */
defineProps<PairLook>()

const PLANKS = [-36, -18, 0, 18].map((x, index) => `M${x} 48V${index % 2 ? 16 : 20}l9-9 9 9V48z`).join('')
</script>

<template>
  <svg class="stance-mark" viewBox="-50 -50 100 100" aria-hidden="true" stroke="var(--ink)" stroke-linejoin="round">
    <circle r="50" fill="none" stroke-width="12" />
    <circle r="50" fill="none" :stroke="ink" stroke-width="7.5" />
    <g v-if="stance === 'cover' || stance === 'held'" class="fence" stroke-width="3">
      <circle r="44" fill="var(--night)" stroke="none" opacity="0.42" />
      <path :d="PLANKS" fill="var(--sand)" />
      <path d="M-41 29h82v9h-82z" :fill="ink" />
    </g>
    <WorkStar v-if="isAtWork" x="-58" y="-58" width="44" height="44" />
  </svg>
</template>

<style scoped>
.stance-mark {
  position: absolute;
  inset: 0;
  width: 100%;
  overflow: visible;
}

.fence {
  animation: rise 0.3s ease-out;
}

@keyframes rise {
  from {
    opacity: 0;
    transform: translateY(12px);
  }
}
</style>
