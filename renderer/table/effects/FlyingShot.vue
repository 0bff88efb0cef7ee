<script setup lang="ts">
import type { Aim } from '../staging/scene'

defineProps<{ kind: Aim['kind'] }>()
</script>

<template>
  <div class="shot">
    <svg viewBox="-240 -60 244 120" aria-hidden="true" stroke="var(--ink)" stroke-width="4" stroke-linejoin="round">
      <template v-if="kind === 'raid'">
        <g
          v-for="[x, y] in [
            [-44, -36],
            [0, 0],
            [-58, 36],
          ]"
          :key="y"
          :transform="`translate(${x} ${y})`"
        >
          <path d="M-160-4H-30v8h-130Z" fill="var(--sand)" stroke-width="3" />
          <path d="M-176-14h32l16 14-16 14h-32l14-14Z" fill="var(--red)" stroke-width="3" />
          <path d="M0 0l-40-14 8 14-8 14Z" fill="var(--paper)" stroke-width="3" />
        </g>
      </template>
      <template v-else>
        <path d="M-226-34h100M-200 34h80" stroke="var(--gold)" stroke-width="5" stroke-linecap="round" />
        <path d="M-112-23h48q42 2 64 23q-22 21-64 23h-48Z" fill="#b9b6c6" />
        <path d="M-99-23v46m13-46v46" stroke-width="3" />
        <path d="M-70-12q24 0 40 7" fill="none" stroke="var(--cream)" stroke-linecap="round" />
      </template>
    </svg>
  </div>
</template>

<style scoped>
/* The tip is at the right end of the parent. */
.shot {
  position: absolute;
  top: -60px;
  right: 0;
  width: 244px;
}
svg {
  display: block;
}
</style>
