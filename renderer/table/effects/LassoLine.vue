<script setup lang="ts">
import { spotOf } from '../stage/layout'
import { along, at, useLayout } from '../stage/placing'
import type { EffectOf } from '../staging/effects'

defineProps<{ effect: EffectOf<'lasso'> }>()

const layout = useLayout()
</script>

<template>
  <div>
    <div :style="along(layout, effect)">
      <div class="rope" />
    </div>
    <div class="loop" :style="at(spotOf(layout, effect.target, 'portrait'))" />
  </div>
</template>

<style scoped>
.rope {
  height: 16px;
  margin-top: -8px;
  border: 3px solid var(--ink);
  border-radius: 8px;
  background: repeating-linear-gradient(55deg, var(--sand) 0 11px, var(--brown) 0 15px);
  transform-origin: left;
  animation: cast var(--ms) ease-out both;
}
.loop {
  width: 228px;
  height: 228px;
  margin: -114px;
  border: 10px solid var(--sand);
  border-radius: 50%;
  box-shadow:
    0 0 0 3px var(--ink),
    inset 0 0 0 3px var(--ink);
  animation: tighten var(--ms) ease-out both;
}
@keyframes cast {
  from,
  to {
    transform: scaleX(0);
  }
  25%,
  75% {
    transform: none;
  }
}
@keyframes tighten {
  from,
  15% {
    transform: scale(1.5);
    opacity: 0;
  }
  35%,
  75% {
    transform: none;
    opacity: 1;
  }
  to {
    opacity: 0;
  }
}
</style>
