<script setup lang="ts">
import type { Seat } from '@shared/engine/public'
import { spotOf } from '../stage/layout'
import { at, useLayout } from '../stage/placing'
import StarBurst from './StarBurst.vue'

/** A window is staged as the blow landing in slow motion, so that the room has nothing to wait for. */
defineProps<{ seat: Seat }>()

const layout = useLayout()
</script>

<template>
  <div class="near-hit" :style="at(spotOf(layout, seat, 'portrait'))" data-near-hit>
    <StarBurst outer="var(--red)" inner="var(--gold)" />
  </div>
</template>

<style scoped>
.near-hit {
  width: 340px;
  margin: -170px;
  animation: swell 1.5s cubic-bezier(0.1, 0.8, 0.5, 1);
}
@keyframes swell {
  from {
    transform: scale(0.5) rotate(-70deg);
  }
}
</style>
