<script setup lang="ts">
import { usePreferredReducedMotion } from '@vueuse/core'
import { computed, type Component } from 'vue'
import type { Show } from '../staging/director'
import type { Effect } from '../staging/effects'
import CounterTally from './CounterTally.vue'
import FallingBullets from './FallingBullets.vue'
import FlyingCard from './FlyingCard.vue'
import LassoLine from './LassoLine.vue'
import OutcomeBurst from './OutcomeBurst.vue'
import SeatRipple from './SeatRipple.vue'
import StrayShot from './StrayShot.vue'

const props = defineProps<{ effects: Show['effects'] }>()

/** An ability is shown by the middle of the table, in place of the played card's meaning. */
const DRAWN_BY: Record<Effect['kind'], Component | undefined> = {
  flight: FlyingCard,
  lasso: LassoLine,
  stray: StrayShot,
  burst: OutcomeBurst,
  wound: FallingBullets,
  ripple: SeatRipple,
  tally: CounterTally,
  ability: undefined,
}

const motion = usePreferredReducedMotion()

// With reduced motion only bursts are drawn, since they have words and the other effects only move.
const drawn = computed(() =>
  props.effects.filter(({ effect: { kind } }) => (motion.value === 'reduce' ? kind === 'burst' : DRAWN_BY[kind])),
)
</script>

<template>
  <div class="effects" aria-hidden="true" data-overlaps>
    <component
      :is="DRAWN_BY[effect.kind]"
      v-for="{ id, ms, effect } in drawn"
      :key="id"
      :effect="effect"
      :style="{ '--ms': `${ms}ms` }"
    />
  </div>
</template>
