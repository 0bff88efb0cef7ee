<script setup lang="ts">
import StarBurst from './StarBurst.vue'
</script>

<template>
  <div>
    <div class="bundle">
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <g transform="rotate(-24 50 62)" stroke="var(--ink)" stroke-width="3.5" stroke-linejoin="round">
          <path d="M50 34c0-16 10-16 16-22" fill="none" stroke-width="8" />
          <path d="M50 34c0-16 10-16 16-22" fill="none" stroke="var(--sand)" stroke-width="3" />
          <rect v-for="x in [26, 58, 42]" :key="x" :x="x" :y="x === 42 ? 32 : 36" width="16" height="58" rx="4" />
          <path d="M24 58h52v12H24Z" fill="var(--sand)" />
        </g>
      </svg>
      <div class="spark"><StarBurst /></div>
    </div>
  </div>
</template>

<style scoped>
.bundle {
  position: relative;
}
svg {
  display: block;
  fill: var(--red);
}
.spark {
  position: absolute;
  top: -12%;
  left: 22%;
  width: 44%;
  animation: sputter 0.36s steps(1) infinite;
}
@keyframes sputter {
  33% {
    transform: scale(0.7) rotate(20deg);
  }
  66% {
    transform: scale(1.15) rotate(-14deg);
  }
}
</style>
