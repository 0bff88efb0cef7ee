<script setup lang="ts">
import type { EventOf } from '@shared/engine/public'
import GameCard from '../../ui/GameCard.vue'
import { CARD_WIDTH, cardSpot } from './layout'
import { cardAt, comingFrom, useLayout } from './placing'

defineProps<{ played: EventOf<'play'>[] }>()

const layout = useLayout()
</script>

<template>
  <TransitionGroup tag="div" name="played" data-overlaps>
    <div
      v-for="({ card, from }, index) in played"
      :key="card"
      class="played"
      :class="{ answer: index > 0, answered: index < played.length - 1 }"
      :style="[cardAt(layout.centre, CARD_WIDTH.middle), comingFrom(cardSpot(layout, from), layout.centre)]"
    >
      <GameCard class="card" :card="card" />
    </div>
  </TransitionGroup>
</template>

<style scoped>
.played-enter-active {
  animation: throw 0.36s cubic-bezier(0.2, 0.7, 0.4, 1);
}
.played-leave-active {
  transition: opacity 0.15s;
}
.played-leave-to {
  opacity: 0;
}
.card {
  width: 100%;
  border-radius: 18px;
  box-shadow: 6px 10px 0 var(--ink);
  transform: rotate(-5deg);
  transition: transform 0.3s;
}
.answered .card {
  transform: translateX(-96px) rotate(-12deg) scale(0.88);
}
.answer .card {
  transform: translateX(64px) rotate(6deg);
}
@keyframes throw {
  from {
    transform: translate(var(--dx), var(--dy)) rotate(-70deg) scale(0.2);
  }
  75% {
    transform: scale(1.14);
  }
}
</style>
