<script setup lang="ts">
import { box, rays as sunRays, repeat } from '../art/drawing'

const { horizon = 0.85, ground = 'ink' } = defineProps<{
  horizon?: number
  sun?: boolean
  rays?: boolean
  ground?: 'ink' | 'night'
}>()

/** Where each band begins, in hundredths of the sky. Thinning lines lead into it, as in an engraving. */
const BANDS = Object.entries({ plum: 48, wine: 65, red: 78, orange: 90 }).map(([colour, top]) => ({
  fill: `var(--${colour})`,
  d: box(0, top, 100, 100) + repeat(4, (row) => box(0, top - (row + 1) * 1.6, 100, 1.1 - row * 0.28)),
}))
const FAR_MESAS =
  'M0 160V96l50-14 16-66h110l16 84 60 36 60 6 24-18 10-62h18l6 26h14l10 44 60 20h960l40-24 12-52h60l10 48 50 28 70-4 46-34 12-96h20l4 30h12l6-42h110l16 96 38 30v28Z'
const NEAR_MESAS =
  'M0 161v-25l60-8 12-38h96l12 36 70 26 130-2 14-22h44l10 22 120 6h860l60-8 10-24h52l12 26 150-2 30-12 10-44h104l12 44 52 14v11Z'
</script>

<template>
  <div class="dusk-sky" :style="{ background: `var(--${ground})` }" aria-hidden="true">
    <div class="sky" :style="{ height: `${horizon * 100}%` }">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <path v-for="band in BANDS" :key="band.fill" v-bind="band" />
      </svg>
      <svg v-if="rays" viewBox="-100 -100 200 100" preserveAspectRatio="xMidYMax slice">
        <path :d="sunRays(0, 0, 160, 26)" fill="var(--gold)" opacity=".07" />
      </svg>
      <svg v-if="sun" viewBox="-100 -100 200 100" preserveAspectRatio="xMidYMax meet">
        <circle r="30" cy="4" fill="var(--gold)" />
      </svg>
      <svg class="mesas" viewBox="0 0 1920 160" preserveAspectRatio="none">
        <path :d="FAR_MESAS" fill="#5b2542" />
        <path :d="NEAR_MESAS" :fill="`var(--${ground})`" />
      </svg>
    </div>
  </div>
</template>

<style scoped>
.dusk-sky {
  position: absolute;
  inset: 0;
  z-index: -1;
  overflow: hidden;
  pointer-events: none;
}
.sky {
  position: relative;
  background: var(--night);
}
svg {
  position: absolute;
  bottom: 0;
  left: 0;
  width: 100%;
  height: 100%;
}
.mesas {
  bottom: -1px;
  height: auto;
  min-height: 44px;
}
</style>
