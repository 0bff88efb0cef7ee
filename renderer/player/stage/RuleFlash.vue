<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue'
import { usePlay } from '../play'
import { useShow } from './show'

// A rule that has just come into force, large for a moment. It takes no tap, and goes as soon as a card is picked up.

const EventCard = defineAsyncComponent(() => import('../../ui/EventCard.vue'))

const play = usePlay()
const { show } = useShow()

const card = computed(() => {
  const event = show.value.beat?.event

  return !play.draft && event?.type === 'cards' && event.why === 'reveal' ? event.cards?.at(-1) : undefined
})
</script>

<template>
  <div v-if="card" :key="card" class="rule-flash" aria-hidden="true" data-overlaps data-reveal>
    <EventCard :card />
  </div>
</template>

<style scoped>
.rule-flash {
  position: absolute;
  z-index: 4;
  top: var(--reveal-top, 50%);
  left: 50%;
  width: min(94%, var(--reveal-width, 21em));
  border-radius: 0.6em;
  box-shadow: 0 0.35em 0 0.15em var(--ink);
  transform: translate(-50%, -50%) rotate(-2deg);
  pointer-events: none;
  animation: arrive 0.45s cubic-bezier(0.1, 1, 0.3, 1);
}

.rule-flash > * {
  display: block;
  width: 100%;
}

@keyframes arrive {
  from {
    transform: translate(-50%, -150%) rotate(-25deg) scale(0.2);
  }
}
</style>
