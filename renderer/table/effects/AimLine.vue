<script setup lang="ts">
import { spotOf } from '../stage/layout'
import { between, useLayout } from '../stage/placing'
import type { Aim } from '../staging/scene'
import FlyingShot from './FlyingShot.vue'
import StarBurst from './StarBurst.vue'

defineProps<{ aim: Aim }>()

const layout = useLayout()
</script>

<template>
  <div
    class="aim"
    :class="aim.kind"
    :style="between(spotOf(layout, aim.by, 'front'), spotOf(layout, aim.target, 'front'))"
  >
    <div class="trail" />
    <FlyingShot class="flying" :kind="aim.kind" />
    <div v-if="aim.kind !== 'raid'" class="flash"><StarBurst /></div>
  </div>
</template>

<style scoped>
.aim {
  --trail: var(--gold);
  --travel: 0.45s cubic-bezier(0.1, 0.8, 0.3, 1);
}
.duel {
  --trail: var(--alarm);
}
.trail {
  position: absolute;
  top: -18px;
  right: 104px;
  left: 0;
  height: 36px;
  border: solid var(--ink);
  border-width: 4px 0;
  background: linear-gradient(var(--trail) 40%, var(--cream) 0 60%, var(--trail) 0);
  clip-path: polygon(0 36%, 100% 0, 100% 100%, 0 64%);
  transform-origin: left;
  animation: draw var(--travel);
}
.raid .trail {
  top: -3px;
  right: 180px;
  height: 6px;
  border: 0;
  background: repeating-linear-gradient(90deg, var(--paper) 0 26px, transparent 0 46px);
  clip-path: none;
}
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
@keyframes draw {
  from {
    transform: scaleX(0);
  }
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
