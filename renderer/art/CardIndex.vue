<script setup lang="ts">
import { faceOf, type CardId } from '@shared/engine/public'
import { computed, inject } from 'vue'
import { COUNTED_SUITS, isRed, SUIT_PATHS } from './suits'

const { card } = defineProps<{ card: CardId; size: number }>()

const face = computed(() => faceOf(card))
const counted = inject(COUNTED_SUITS, undefined)
const suit = computed(() => counted?.value?.[face.value.suit] ?? face.value.suit)
</script>

<template>
  <g :transform="`translate(4 4) scale(${size / 30})`" :class="{ red: isRed(suit), changed: suit !== face.suit }">
    <path class="tab" d="M14 0H48V61q0 10-10 10H0V14Q0 0 14 0Z" />
    <text class="slab" x="24.5" y="31" text-anchor="middle" :font-size="face.rank === '10' ? 27 : 30">{{
      face.rank
    }}</text>
    <path :d="SUIT_PATHS[suit]" transform="translate(11.5 38) scale(1.26)" />
  </g>
</template>

<style scoped>
g {
  fill: var(--ink);
  text-shadow: none;
}
.red {
  fill: var(--red);
}
.tab {
  fill: var(--cream);
  stroke: var(--ink);
  stroke-width: 3;
}
.changed .tab {
  fill: var(--art-event);
}
</style>
