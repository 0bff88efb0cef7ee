<script setup lang="ts">
import type { Regular } from '@shared/season'
import { FIRST_RATING } from '@shared/season/rating'
import { computed } from 'vue'
import { t } from '../i18n'
import { scaleOf } from './chart'

const { people, inks } = defineProps<{ people: Regular[]; inks: string[]; labelled?: boolean }>()

const scale = computed(() => scaleOf(people))
/** The leader is drawn last, and so on top. */
const lines = computed(() =>
  people.map((person, at) => ({ points: scale.value.line(person), ink: inks[at] })).reverse(),
)
</script>

<template>
  <div class="rating-lines" :class="{ labelled }" role="img" :aria-label="t('season.overTime')">
    <div v-if="labelled" class="ratings">
      <span>{{ scale.high }}</span>
      <span>{{ scale.low }}</span>
    </div>
    <div class="plot">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <path class="par" :d="`M0 ${scale.y(FIRST_RATING)}h100`" />
        <polyline v-for="({ points, ink }, at) in lines" :key="at" :points :stroke="ink" />
      </svg>
    </div>
    <div v-if="labelled" class="games">
      <span>{{ t('season.game', { count: scale.first + 1 }) }}</span>
      <span>{{ t('season.game', { count: scale.last }) }}</span>
    </div>
  </div>
</template>

<style scoped>
.rating-lines {
  display: grid;
}
.labelled {
  grid-template: 'ratings plot' minmax(0, 1fr) '. games' auto / auto minmax(0, 1fr);
  gap: 0.2em 0.4em;
}
.ratings,
.games {
  display: flex;
  justify-content: space-between;
  color: var(--soft);
  font-size: 0.87em;
}
.ratings {
  flex-direction: column;
  text-align: end;
}
.games {
  grid-area: games;
}
.plot {
  position: relative;
}
svg {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  overflow: visible;
}
svg * {
  fill: none;
  stroke-width: 0.18em;
  stroke-linecap: round;
  stroke-linejoin: round;
  vector-effect: non-scaling-stroke;
}
svg .par {
  stroke: var(--soft);
  stroke-width: 0.06em;
  stroke-dasharray: 0.2em 0.3em;
}
</style>
