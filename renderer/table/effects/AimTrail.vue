<script setup lang="ts">
import { along, useLayout } from '../stage/placing'
import type { Aim } from '../staging/scene'

defineProps<{ aim: Aim }>()

const layout = useLayout()
</script>

<template>
  <div :class="aim.kind" :style="along(layout, aim)"><div class="trail" /></div>
</template>

<style scoped>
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
  background: linear-gradient(var(--trail, var(--gold)) 40%, var(--cream) 0 60%, var(--trail, var(--gold)) 0);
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
@keyframes draw {
  from {
    transform: scaleX(0);
  }
}
</style>
