<script setup lang="ts">
import type { Timeline } from '@shared/evening'
import type { Steering } from '@shared/protocol'
import { t } from '../../i18n'
import UiIcon from '../../ui/UiIcon.vue'

defineProps<{ timeline: Timeline; position: number; length: number }>()
const emit = defineEmits<{ steer: [steering: Steering] }>()

const scrub = ({ target }: Event) => emit('steer', { to: (target as HTMLInputElement).valueAsNumber })
</script>

<template>
  <div class="track">
    <div class="rail"><div class="played" :style="{ transform: `scaleX(${position / length})` }" /></div>
    <span
      v-for="fall in timeline.falls"
      :key="`${fall.seat} ${fall.position}`"
      :style="{ left: `${(100 * fall.position) / length}%` }"
    >
      <UiIcon name="skull" />
    </span>
    <input type="range" :max="length" :value="position" :aria-label="t('evening.steer.position')" @input="scrub" />
  </div>
</template>

<style scoped>
.track {
  position: relative;
  display: grid;
  align-items: center;
  height: 36px;
  margin-right: 14px;
}
.track:focus-within .rail {
  outline: 3px solid var(--cream);
}
.rail {
  overflow: hidden;
  border: 3px solid var(--ink);
  border-radius: 9px;
  background: var(--wine);
}
.played {
  height: 12px;
  background: var(--gold);
  transform-origin: left;
}
span {
  position: absolute;
  display: grid;
  margin-left: -17px;
  padding: 3px;
  border: 2px solid var(--ink);
  border-radius: 50%;
  background: var(--paper);
  color: var(--ink);
  font-size: 24px;
}
input {
  position: absolute;
  width: 100%;
  height: 100%;
  opacity: 0;
  cursor: pointer;
}
</style>
