<script setup lang="ts">
import type { Role } from '@shared/engine/public'
import RoleBadge from '../../ui/RoleBadge.vue'

defineProps<{ role: Role }>()

// Steps of a prime number make the badges look randomly scattered.
const BADGES = Array.from({ length: 28 }, (_, index) => ({
  left: `${(index * 37) % 98}%`,
  width: `${34 + ((index * 13) % 34)}px`,
  animationDelay: `${((index * 17) % 29) / 10}s`,
  animationDuration: `${3 + ((index * 7) % 11) / 5}s`,
}))
</script>

<template>
  <div class="shower">
    <span v-for="(style, index) in BADGES" :key="index" class="badge" :style="style"
      ><RoleBadge :role="role" decorative
    /></span>
  </div>
</template>

<style scoped>
.shower {
  position: absolute;
  inset: 0;
  z-index: -1;
}
.badge {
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
