<script setup lang="ts">
import { around, repeat } from '../../art/drawing'
import { t } from '../../i18n'
import { useTimeLeft, type Reading } from '../../ui/use-time-left'

const { reading } = defineProps<{ reading: Reading }>()

const NOTCHES = repeat(20, (notch) => `M${around(0, 0, 90, notch / 20)} ${around(0, 0, 112, notch / 20)}`)

const { seconds, share, colour } = useTimeLeft(() => reading)
</script>

<template>
  <div class="countdown" role="timer" :aria-label="t('ui.secondsLeft', { count: seconds })">
    <svg viewBox="-116 -116 232 232" fill="none" aria-hidden="true">
      <circle r="101" stroke="var(--ink)" stroke-width="28" />
      <g stroke-width="18" transform="rotate(-90)">
        <circle r="101" stroke="#5a3350" />
        <circle r="101" pathLength="100" :stroke="colour" :stroke-dasharray="`${share * 100} 100`" />
      </g>
      <path :d="NOTCHES" stroke="var(--ink)" stroke-width="3" />
    </svg>
    <b class="slab" :style="{ color: colour }">{{ seconds }}</b>
  </div>
</template>

<style scoped>
.countdown {
  position: absolute;
  inset: -13px;
}
b {
  position: absolute;
  bottom: -12px;
  left: 50%;
  z-index: 1;
  padding: 0 10px;
  border: 3px solid;
  border-radius: 12px;
  background: var(--ink);
  font-size: 42px;
  line-height: 50px;
  transform: translateX(-50%);
}
</style>
