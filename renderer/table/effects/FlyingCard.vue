<script setup lang="ts">
import { computed } from 'vue'
import { showOnPortrait } from '../../art/card-art'
import CardBack from '../../ui/CardBack.vue'
import GameCard from '../../ui/GameCard.vue'
import { CARD_WIDTH, cardSpot, spotOf } from '../stage/layout'
import { cardAt, comingFrom, useLayout } from '../stage/placing'
import type { Anchor, EffectOf } from '../staging/effects'
import LitDynamite from './LitDynamite.vue'

const props = defineProps<{ effect: EffectOf<'flight'> }>()

/** In mid-air a face is large enough to read. */
const WIDTH = { face: 170, back: 104 }

const layout = useLayout()

const isLit = computed(() => {
  const { card, to } = props.effect
  return card !== undefined && showOnPortrait([card], 'fuse') && to.zone === 'play'
})

/** Lit Dynamite burns on a portrait, so that is where it is thrown. */
const spotAt = (anchor: Anchor) =>
  isLit.value && 'seat' in anchor
    ? { ...spotOf(layout.value, anchor.seat, 'portrait'), width: CARD_WIDTH.pile }
    : cardSpot(layout.value, anchor)

const style = computed(() => {
  const { card, start, end } = props.effect
  const [from, to] = [spotAt(props.effect.from), spotAt(props.effect.to)]
  const width = card ? WIDTH.face : WIDTH.back
  return {
    ...cardAt(to, width),
    ...comingFrom(from, to),
    '--from': from.width / width,
    '--to': to.width / width,
    animationDelay: `calc(var(--ms) * ${start})`,
    animationDuration: `calc(var(--ms) * ${end - start})`,
  }
})
</script>

<template>
  <div class="flight" :style="style">
    <LitDynamite v-if="isLit" class="card" />
    <GameCard v-else-if="effect.card" class="card" :card="effect.card" />
    <CardBack v-else class="card" />
  </div>
</template>

<style scoped>
.flight {
  opacity: 0;
  animation: fly ease-in forwards;
}
.card {
  width: 100%;
}
@keyframes fly {
  from {
    transform: translate(var(--dx), var(--dy)) scale(var(--from));
    opacity: 1;
    animation-timing-function: cubic-bezier(0.3, 0.3, 0.5, 0.8);
  }
  50% {
    transform: translate(calc(var(--dx) / 2), calc(var(--dy) / 2 - 50px)) rotate(-10deg);
    animation-timing-function: cubic-bezier(0.5, 0.2, 0.7, 0.7);
  }
  to {
    transform: scale(var(--to));
    opacity: 1;
  }
}
</style>
