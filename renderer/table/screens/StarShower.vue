<script setup lang="ts">
import UiIcon from '../../ui/UiIcon.vue'

const INKS = ['gold', 'paper', 'orange', 'art-defend']

// Stepping by primes scatters the stars without a pattern to the eye.
const STARS = Array.from({ length: 36 }, (_, index) => ({
  left: `${(index * 37) % 98}%`,
  color: `var(--${INKS[index % INKS.length]})`,
  fontSize: `${26 + ((index * 13) % 30)}px`,
  animationDelay: `${((index * 17) % 29) / 10}s`,
  animationDuration: `${3 + ((index * 7) % 11) / 5}s`,
}))
</script>

<template>
  <div class="shower">
    <span v-for="(style, index) in STARS" :key="index" class="star" :style="style"><UiIcon name="star" /></span>
  </div>
</template>

<style scoped>
.shower {
  position: absolute;
  inset: 0;
  z-index: -1;
}
.star {
  position: absolute;
  top: -80px;
  opacity: 0;
  animation: fall linear 3;
}
@keyframes fall {
  from,
  80% {
    opacity: 1;
  }
  to {
    transform: translate(60px, 1000px) rotate(500deg);
  }
}
</style>
