<script setup lang="ts">
import type { PlayerView } from '@shared/engine/public'
import { ref, watch } from 'vue'
import { t } from '../i18n'
import LifeBullets from '../ui/LifeBullets.vue'

/** More than `most` bullets are shown as one, and a number. */
const { player, most = 6 } = defineProps<{ player: PlayerView; most?: number }>()

/** With no TV to stage a hit, a life that changes has to catch the eye here. */
const changed = ref(false)
watch(
  () => player.life,
  () => (changed.value = true),
)
</script>

<template>
  <span class="life-row" :class="{ changed }" @animationend="changed = false">
    <LifeBullets v-if="player.maxLife <= most" :life="player.life" :max="player.maxLife" />
    <b v-else role="img" :aria-label="t('ui.life', { life: Math.max(player.life, 0), max: player.maxLife })">
      <LifeBullets :life="1" :max="1" />{{ Math.max(player.life, 0) }}/{{ player.maxLife }}
    </b>
  </span>
</template>

<style scoped>
.life-row,
b {
  display: inline-flex;
  flex: none;
  align-items: center;
  gap: 0.1em;
  line-height: 1;
}

.changed {
  animation: jolt 0.25s ease-in-out 4 alternate;
}

@keyframes jolt {
  to {
    transform: scale(1.45);
  }
}
</style>
