<script setup lang="ts">
import { line, shape } from '../art/drawing'
import DrawingLayer from '../art/DrawingLayer.vue'
import { t } from '../i18n'

defineProps<{ life: number; max: number }>()

const BULLET = [
  shape('M4 16Q4 6 10 1.5Q16 6 16 16Z', 'lead', 2.5),
  shape('M4 15h12l1.5 5v18h-15V20ZM1.5 38h17v4.5h-17Z', 'brass', 2.5),
  line('M7 22v11', 2.5, 'cream'),
]
</script>

<template>
  <span class="life-bullets" role="img" :aria-label="t('ui.life', { life: Math.max(life, 0), max })">
    <svg v-for="point in max" :key="point" viewBox="0 0 20 44">
      <path class="spent" d="M3 42V18Q3 6 10 2Q17 6 17 18V42Z" />
      <DrawingLayer class="round" :class="{ lost: point > life }" :drawing="BULLET" />
    </svg>
  </span>
</template>

<style scoped>
.life-bullets {
  display: inline-flex;
  flex: none;
  gap: 0.09em;
  vertical-align: middle;
}
svg {
  width: 0.455em;
  height: 1em;
  overflow: visible;
}
.spent {
  fill: none;
  stroke: currentColor;
  stroke-width: 2.2;
  opacity: 0.7;
}
.round {
  transition:
    transform 0.45s,
    opacity 0.45s;
}
.lost {
  transform: translateY(-14px) rotate(18deg);
  opacity: 0;
}
</style>
