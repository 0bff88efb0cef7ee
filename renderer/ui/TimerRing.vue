<script setup lang="ts">
import { useIntervalFn } from '@vueuse/core'
import { computed, ref, watch } from 'vue'
import { around, repeat } from '../art/drawing'
import { t } from '../i18n'

const { remainingMs, totalMs, paused, since } = defineProps<{
  remainingMs: number
  totalMs: number
  paused?: boolean
  /** Anything that changes with each reading, as two questions in a row can start with the same time. */
  since?: unknown
}>()

const URGENT_SECONDS = 5
const NOTCHES = repeat(10, (notch) => `M${around(50, 50, 32, notch / 10)} ${around(50, 50, 46, notch / 10)}`)

const leftMs = ref(remainingMs)
// The wall clock, because a phone's own timers stop while it sleeps.
let lastTick = Date.now()

function tick() {
  const now = Date.now()
  if (!paused) leftMs.value = Math.max(0, leftMs.value - Math.max(0, now - lastTick))
  lastTick = now
}

watch(
  () => [remainingMs, totalMs, since],
  () => {
    leftMs.value = remainingMs
    lastTick = Date.now()
  },
)
useIntervalFn(tick, 200)

const seconds = computed(() => Math.ceil(leftMs.value / 1000))
const share = computed(() => (totalMs > 0 ? leftMs.value / totalMs : 0))
</script>

<template>
  <svg class="kit-picture" viewBox="0 0 100 100" role="timer" :aria-label="t('ui.secondsLeft', { count: seconds })">
    <circle cx="50" cy="50" r="49" fill="var(--ink)" />
    <g fill="none" stroke-width="11" transform="rotate(-90 50 50)">
      <circle cx="50" cy="50" r="39" stroke="#5a3350" />
      <circle
        cx="50"
        cy="50"
        r="39"
        pathLength="100"
        :stroke="seconds <= URGENT_SECONDS ? 'var(--art-attack)' : 'var(--gold)'"
        :stroke-dasharray="`${share * 100} 100`"
      />
    </g>
    <path :d="NOTCHES" stroke="var(--ink)" stroke-width="2" />
    <text
      class="slab"
      x="50"
      y="50"
      dy=".35em"
      text-anchor="middle"
      :font-size="seconds > 99 ? 28 : 37"
      fill="var(--paper)"
    >
      {{ seconds }}
    </text>
  </svg>
</template>
