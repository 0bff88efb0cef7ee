<script setup lang="ts">
import { along, useLayout } from '../stage/placing'
import type { EffectOf } from '../staging/effects'
import FlyingShot from './FlyingShot.vue'

defineProps<{ effect: EffectOf<'stray'> }>()

const layout = useLayout()
</script>

<template>
  <div :style="along(layout, effect.aim)">
    <FlyingShot class="stray" :kind="effect.aim.kind" />
  </div>
</template>

<style scoped>
.stray {
  animation: stray var(--ms) ease-in both;
}
@keyframes stray {
  12% {
    transform: translateX(40px) rotate(-35deg);
  }
  75% {
    opacity: 1;
  }
  to {
    transform: translate(620px, -460px) rotate(-40deg);
    opacity: 0;
  }
}
</style>
