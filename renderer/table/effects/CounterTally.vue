<script setup lang="ts">
import { counterText } from '../../ui/names'
import CounterToken from '../stage/CounterToken.vue'
import { spotOf } from '../stage/layout'
import { at, useLayout } from '../stage/placing'
import type { EffectOf } from '../staging/effects'

defineProps<{ effect: EffectOf<'tally'> }>()

const layout = useLayout()
</script>

<template>
  <CounterToken
    class="tally"
    :style="at(spotOf(layout, effect.seat, 'portrait'))"
    :counter="effect.counter"
    :label="counterText(effect.counter, Math.abs(effect.change))"
    :text="effect.change > 0 ? `+${effect.change}` : `−${-effect.change}`"
  />
</template>

<style scoped>
.tally {
  padding: 8px 14px;
  border: 4px solid var(--ink);
  border-radius: 14px;
  background: var(--cream);
  color: var(--ink);
  font-size: 52px;
  transform: translate(-50%, -110%);
  animation: rise var(--ms) cubic-bezier(0.1, 1, 0.3, 1);
}
@keyframes rise {
  from {
    transform: translate(-50%, 0) scale(0.4);
  }
}
</style>
