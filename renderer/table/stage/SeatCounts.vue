<script setup lang="ts">
import type { PlayerView } from '@shared/engine/public'
import HandCount from '../../ui/HandCount.vue'
import LifeBullets from '../../ui/LifeBullets.vue'
import { counterText, roleName } from '../../ui/names'
import ShrinkToFit from '../ShrinkToFit.vue'
import CounterToken from './CounterToken.vue'

defineProps<{ player: PlayerView }>()
</script>

<template>
  <ShrinkToFit :width="238" align="left">
    <div class="counts">
      <span v-if="player.ghost" class="role slab">{{ player.role && roleName(player.role) }}</span>
      <LifeBullets v-else class="life" :life="Math.max(player.life, 0)" :max="player.maxLife" />
      <HandCount :key="player.hand" class="count" :count="player.hand" />
      <CounterToken
        v-for="(count, id) in player.counters"
        :key="`${id} ${count}`"
        class="count"
        :counter="id"
        :label="counterText(id, count)"
        :text="count"
      />
    </div>
  </ShrinkToFit>
</template>

<style scoped>
.counts {
  display: flex;
  align-items: center;
  gap: 8px;
  min-width: 238px;
  height: 48px;
  font-size: 38px;
}
.life {
  margin-right: auto;
  font-size: 44px;
}
.role {
  margin-right: auto;
  color: var(--red);
  font-size: 28px;
}
.count {
  animation: bump 0.25s ease-out;
}
@keyframes bump {
  35% {
    transform: scale(1.18);
  }
}
</style>
