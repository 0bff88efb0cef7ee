<script setup lang="ts">
import { around, repeat } from '../art/drawing'
import { t } from '../i18n'
import { useTimeLeft } from './use-time-left'

const props = defineProps<{ remainingMs: number; totalMs: number; paused?: boolean; since?: unknown }>()

const NOTCHES = repeat(10, (notch) => `M${around(50, 50, 32, notch / 10)} ${around(50, 50, 46, notch / 10)}`)

const { seconds, share, colour } = useTimeLeft(() => props)
</script>

<template>
  <svg class="kit-picture" viewBox="0 0 100 100" role="timer" :aria-label="t('ui.secondsLeft', { count: seconds })">
    <circle cx="50" cy="50" r="49" fill="var(--ink)" />
    <g fill="none" stroke-width="11" transform="rotate(-90 50 50)">
      <circle cx="50" cy="50" r="39" stroke="#5a3350" />
      <circle cx="50" cy="50" r="39" pathLength="100" :stroke="colour" :stroke-dasharray="`${share * 100} 100`" />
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
