<script setup lang="ts">
import type { PlayerView } from '@shared/engine/public'
import { ref, watch } from 'vue'
import LifeBullets from '../ui/LifeBullets.vue'

const { player } = defineProps<{ player: PlayerView }>()

/** With no TV to stage a hit, a life that changes has to catch the eye here. */
const changed = ref(false)
watch(
  () => player.life,
  () => (changed.value = true),
)
</script>

<template>
  <LifeBullets :class="{ changed }" :life="player.life" :max="player.maxLife" @animationend="changed = false" />
</template>

<style scoped>
.changed {
  animation: jolt 0.25s ease-in-out 4 alternate;
}

@keyframes jolt {
  to {
    transform: scale(1.45);
  }
}
</style>
