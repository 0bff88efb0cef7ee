<script setup lang="ts">
import { around, times } from '../art/drawing'
import { SAMPLES } from '../art/set-art'
import PortraitMedal from '../ui/PortraitMedal.vue'

const SEATS = 6

const seats = times(SEATS, (seat) => {
  const [x, y] = around(50, 48, 36, 0.5 + seat / SEATS)
  return { x, y, distance: Math.min(seat, SEATS - seat) }
}).slice(1)
</script>

<template>
  <div class="ring">
    <svg class="kit-picture slab" viewBox="0 0 100 100" stroke="var(--ink)" stroke-width="1.5">
      <circle cx="50" cy="48" r="35" fill="var(--brown)" />
      <circle cx="50" cy="48" r="29" fill="var(--wood)" />
      <g v-for="({ x, y, distance }, seat) in seats" :key="seat">
        <circle :cx="x" :cy="y" r="11.5" :fill="distance === 1 ? 'var(--gold)' : 'var(--paper)'" />
        <text :x="x" :y="y + 5.5" font-size="15" text-anchor="middle" fill="var(--ink)" stroke="none">
          {{ distance }}
        </text>
      </g>
    </svg>
    <PortraitMedal class="me" :character="SAMPLES.guest" tight />
  </div>
</template>

<style scoped>
.ring {
  position: relative;
  width: 100%;
}
.me {
  position: absolute;
  bottom: 0;
  left: 32%;
  width: 36%;
}
</style>
