<script setup lang="ts">
import { type PlayerView, type Role } from '@shared/engine/public'
import { showOnPortrait } from '../../art/card-art'
import type { PairLook } from '../../pairs/stance'
import StanceMark from '../../pairs/StanceMark.vue'
import WorkStar from '../../pairs/WorkStar.vue'
import { roleName } from '../../ui/names'
import PortraitMedal from '../../ui/PortraitMedal.vue'
import RoleBadge from '../../ui/RoleBadge.vue'
import type { Reading } from '../../ui/use-time-left'
import LitDynamite from '../effects/LitDynamite.vue'
import type { SeatState } from './seat-state'
import SeatCountdown from './SeatCountdown.vue'

defineProps<{ player: PlayerView; role?: Role; tone: SeatState['tone']; countdown?: Reading; pair?: PairLook }>()

const RINGS = { paper: 'paper', dim: 'paper', gold: 'gold', target: 'red' } as const
</script>

<template>
  <div class="portrait">
    <PortraitMedal
      :key="player.character"
      class="medal"
      :ghost="player.ghost"
      :character="player.character"
      :ring="RINGS[tone]"
      :jailed="showOnPortrait(player.inPlay, 'bars')"
      :dead="player.dead"
    />
    <StanceMark v-if="pair" :ink="pair.ink" :stance="pair.stance" />
    <svg v-if="tone === 'target' && !countdown" class="sights" viewBox="-130 -130 260 260" aria-hidden="true">
      <circle r="97" fill="none" stroke="var(--ink)" stroke-width="18" />
      <circle r="97" fill="none" stroke="var(--red)" stroke-width="11" />
      <path d="M-82-82l26 26M82-82l-26 26M-82 82l26-26M82 82l-26-26" stroke="var(--ink)" stroke-width="16" />
      <path d="M-79-79l20 20M79-79l-20 20M-79 79l20-20M79 79l-20-20" stroke="var(--paper)" stroke-width="8" />
    </svg>
    <SeatCountdown v-if="countdown" :reading="countdown" />
    <LitDynamite v-if="showOnPortrait(player.inPlay, 'fuse')" class="corner dynamite" />
    <PortraitMedal v-if="player.borrowed" class="corner borrowed" :character="player.borrowed" ring="gold" tight />
    <!-- In the role's corner, where neither the sights, the timer nor a Dynamite hides it. -->
    <WorkStar v-if="pair?.isAtWork" class="corner at-work" />
    <div v-if="role" class="corner role">
      <RoleBadge class="badge" :role="role" decorative />
      <span v-if="!player.dead && !player.ghost && !countdown" class="word">{{ roleName(role) }}</span>
    </div>
  </div>
</template>

<style scoped>
.portrait {
  width: 184px;
  height: 184px;
}
.medal {
  width: 100%;
  animation: turn-over 0.3s ease-out;
}
.sights {
  position: absolute;
  top: -38px;
  left: -38px;
  width: 260px;
  animation: close-in 0.35s ease-out;
}
/* Ornaments hang on the side away from the ticket. */
.corner {
  position: absolute;
  left: calc(50% - var(--outward, 1) * var(--out) - var(--size) / 2);
  width: var(--size);
}
.dynamite {
  --size: 96px;
  --out: 66px;
  top: -22px;
}
.borrowed {
  --size: 72px;
  --out: 84px;
  top: 36px;
}
.at-work {
  --size: 88px;
  --out: 70px;
  top: 108px;
  z-index: 1;
}
.role {
  --size: 88px;
  --out: 70px;
  top: 100px;
  display: flex;
  flex-direction: column;
  align-items: center;
  animation: close-in 0.35s ease-out;
}
.badge {
  width: 100%;
  transform: rotate(-10deg);
}
.word {
  position: relative;
  margin-top: -10px;
  padding: 0 8px;
  background: var(--ink);
  color: var(--gold);
  font-weight: 700;
  font-size: var(--tv-min);
  white-space: nowrap;
}
@keyframes turn-over {
  from {
    transform: scaleX(0);
  }
}
@keyframes close-in {
  from {
    transform: scale(2) rotate(-60deg);
    opacity: 0;
  }
}
</style>
