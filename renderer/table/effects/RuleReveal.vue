<script setup lang="ts">
import type { CardId } from '@shared/engine/public'
import { CORNER_INKS } from '../stage/corner-inks'
import { at, useLayout } from '../stage/placing'
import RuleCard from '../stage/RuleCard.vue'
import StarBurst from './StarBurst.vue'

defineProps<{ card: CardId; zone: string; corner: number }>()

const layout = useLayout()
</script>

<template>
  <div class="reveal" :style="[at(layout.centre), CORNER_INKS[corner] ?? CORNER_INKS[0]]" data-overlaps>
    <div class="rays"><StarBurst outer="var(--frame)" inner="var(--tint)" /></div>
    <RuleCard class="card" :card :zone />
  </div>
</template>

<style scoped>
.reveal {
  animation: arrive 0.5s cubic-bezier(0.1, 1, 0.3, 1);
}
.rays {
  position: absolute;
  width: 880px;
  margin: -440px;
}
.card {
  position: absolute;
  font-size: 56px;
  transform: translate(-50%, -50%) rotate(-2deg);
}
@keyframes arrive {
  from {
    transform: scale(0.2) rotate(-30deg);
  }
}
</style>
