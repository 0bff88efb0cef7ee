<script setup lang="ts">
import { spotOf } from '../stage/layout'
import { at, useLayout } from '../stage/placing'
import type { EffectOf } from '../staging/effects'

defineProps<{ effect: EffectOf<'ripple'> }>()

const layout = useLayout()
</script>

<template>
  <div class="ripple" :style="at(spotOf(layout, effect.seat, 'portrait'))" />
</template>

<style scoped>
.ripple {
  width: 200px;
  height: 200px;
  margin: -100px;
  border: 16px double var(--gold);
  border-radius: 50%;
  animation: spread var(--ms) ease-out both;
}
@keyframes spread {
  to {
    transform: scale(1.9);
    opacity: 0;
  }
}
</style>
