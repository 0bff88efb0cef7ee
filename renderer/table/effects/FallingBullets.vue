<script setup lang="ts">
import LifeBullets from '../../ui/LifeBullets.vue'
import { spotOf } from '../stage/layout'
import { at, useLayout } from '../stage/placing'
import type { EffectOf } from '../staging/effects'

defineProps<{ effect: EffectOf<'wound'> }>()

const layout = useLayout()
</script>

<template>
  <div class="row" :style="at(spotOf(layout, effect.seat, 'life'))">
    <LifeBullets
      v-for="bullet in Math.max(effect.was, 0)"
      :key="bullet"
      :class="bullet > effect.life ? 'falling' : 'kept'"
      :style="{ '--spin': bullet % 2 ? 1 : -1 }"
      :life="1"
      :max="1"
    />
  </div>
</template>

<style scoped>
.row {
  display: flex;
  gap: 0.1em;
  margin-top: -0.5em;
  font-size: 44px;
}
.kept {
  visibility: hidden;
}
.falling {
  animation: fall var(--ms) both;
}
@keyframes fall {
  from {
    animation-timing-function: ease-out;
  }
  35% {
    transform: translate(calc(var(--spin) * 24px), -110px) rotate(calc(var(--spin) * 150deg)) scale(2.2);
    animation-timing-function: ease-in;
  }
  85% {
    opacity: 1;
  }
  to {
    transform: translate(calc(var(--spin) * 70px), 240px) rotate(calc(var(--spin) * 480deg)) scale(1.6);
    opacity: 0;
  }
}
</style>
