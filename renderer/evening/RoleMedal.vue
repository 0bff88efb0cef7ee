<script setup lang="ts">
import type { PlayerView } from '@shared/engine/public'
import PortraitMedal from '../ui/PortraitMedal.vue'
import RoleBadge from '../ui/RoleBadge.vue'

/** A portrait with its role pinned on. It fills the width that it is given. */
defineProps<{ player: Pick<PlayerView, 'character' | 'role'> & { id?: string }; large?: boolean }>()
</script>

<template>
  <span class="role-medal">
    <PortraitMedal :character="player.character" :stand-in="player.id" :tight="!large" />
    <RoleBadge v-if="player.role" class="badge" :role="player.role" />
  </span>
</template>

<style scoped>
.role-medal {
  position: relative;
  display: block;
  flex: none;
}
.badge {
  position: absolute;
  bottom: -4%;
  left: -16%;
  width: 52%;
}
</style>
