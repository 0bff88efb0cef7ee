<script setup lang="ts">
import { along, useLayout } from '../stage/placing'
import type { Aim } from '../staging/scene'
import FlyingShot from './FlyingShot.vue'
import StarBurst from './StarBurst.vue'

defineProps<{ aim: Aim }>()

const layout = useLayout()
</script>

<template>
  <div :style="along(layout, aim)">
    <div v-if="aim.kind !== 'raid'" class="flash"><StarBurst /></div>
    <FlyingShot class="flying" :kind="aim.kind" />
  </div>
</template>

<style scoped>
.flying {
  animation:
    fly var(--travel),
    hover 0.5s 0.45s ease-in-out infinite alternate;
}
.flash {
  position: absolute;
  top: -64px;
  left: -56px;
  width: 128px;
  animation: flash 0.3s ease-out;
}
@keyframes fly {
  from {
    transform: translateX(calc(104px - var(--length)));
  }
}
@keyframes hover {
  to {
    transform: translateX(-8px);
  }
}
@keyframes flash {
  from {
    transform: scale(0.2);
  }
  30% {
    transform: scale(2) rotate(20deg);
  }
}
</style>
