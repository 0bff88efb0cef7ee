<script setup lang="ts">
import type { Part } from '@shared/evening'
import { computed } from 'vue'
import { t } from '../i18n'
import UiIcon from '../ui/UiIcon.vue'
import { inkOfPart } from './role-inks'

/** `top` is the life that reaches the top edge. */
const { part, top } = defineProps<{ part: Part; top: number }>()

const columns = computed(() => part.lives.length)
const outline = computed(() => `M0 ${top}${part.lives.map((life) => `V${top - life}h1`).join('')}V${top}Z`)
const levels = computed(() => Array.from({ length: top - 1 }, (_, row) => `M0 ${row + 1}H${columns.value}`).join(''))
</script>

<template>
  <div class="life-line" role="img" :aria-label="t('evening.life.spoken', { lives: part.lives.join(', ') })">
    <svg class="chart" :viewBox="`0 0 ${columns} ${top}`" preserveAspectRatio="none">
      <path :d="outline" :fill="inkOfPart(part)" />
      <path class="levels" :d="levels" />
      <path class="outline" :d="outline" />
    </svg>
    <span
      v-for="fall in part.falls"
      :key="fall.position"
      class="skull"
      :style="{ left: `${(100 * fall.turn) / columns}%` }"
    >
      <UiIcon name="skull" />
    </span>
  </div>
</template>

<style scoped>
.life-line {
  position: relative;
}
.chart {
  position: absolute;
  width: 100%;
  height: 100%;
  overflow: visible;
}
path {
  vector-effect: non-scaling-stroke;
}
.levels {
  stroke: var(--paper);
  stroke-width: 0.07em;
  opacity: 0.6;
}
.outline {
  fill: none;
  stroke: var(--ink);
  stroke-width: 0.13em;
  stroke-linejoin: round;
}
.skull {
  position: absolute;
  bottom: -0.05em;
  display: grid;
  margin-left: -0.65em;
  padding: 0.17em;
  border-radius: 50%;
  background: var(--ink);
  color: var(--cream);
  font-size: 1.5em;
}
</style>
