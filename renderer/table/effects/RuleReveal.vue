<script setup lang="ts">
import { kindOf, type CardId } from '@shared/engine/public'
import { computed } from 'vue'
import { inksOf } from '../../art/card-art'
import EventCard from '../../ui/EventCard.vue'
import { at, useLayout } from '../stage/placing'
import StarBurst from './StarBurst.vue'

const { card } = defineProps<{ card: CardId }>()

const layout = useLayout()
const inks = computed(() => inksOf(kindOf(card)))
</script>

<template>
  <div class="reveal" :style="at(layout.centre)" data-overlaps>
    <div class="rays"><StarBurst :outer="inks.frame" :inner="inks.ground" /></div>
    <EventCard class="card" :card />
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
  width: 1000px;
  transform: translate(-50%, -50%) rotate(-2deg);
}
@keyframes arrive {
  from {
    transform: scale(0.2) rotate(-30deg);
  }
}
</style>
