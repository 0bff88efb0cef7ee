<script setup lang="ts">
withDefaults(defineProps<{ outer?: string; inner?: string }>(), { outer: 'var(--gold)', inner: 'var(--cream)' })

const SPIKES = 11

const POINTS = Array.from({ length: SPIKES * 2 }, (_, index) => {
  const angle = (index * Math.PI) / SPIKES
  const radius = index % 2 ? 26 : 48 - ((index * 7) % 5) * 2.5
  return `${radius * Math.sin(angle)},${-radius * Math.cos(angle)}`
}).join(' ')
</script>

<template>
  <svg viewBox="-50 -50 100 100" aria-hidden="true">
    <polygon :points="POINTS" :fill="outer" stroke="var(--ink)" stroke-width="2.2" stroke-linejoin="round" />
    <polygon :points="POINTS" :fill="inner" transform="scale(0.62)" />
  </svg>
</template>
