<script setup lang="ts">
import type { PlayerView } from '@shared/engine/public'
import { t } from '../../i18n'
import FitText from '../../ui/FitText.vue'
import { characterName, roleName } from '../../ui/names'
import PaperTicket from '../../ui/PaperTicket.vue'
import PortraitMedal from '../../ui/PortraitMedal.vue'
import RoleBadge from '../../ui/RoleBadge.vue'
import UiIcon from '../../ui/UiIcon.vue'
import PlayerName from '../PlayerName.vue'

defineProps<{ name: string; player: PlayerView; won: boolean }>()
</script>

<template>
  <li class="player" :class="{ won }">
    <PortraitMedal
      class="medal"
      :character="player.character"
      :ring="won ? 'gold' : 'paper'"
      :dead="player.dead && !won"
      :ghost="player.ghost"
    />
    <RoleBadge v-if="player.role" class="badge" :role="player.role" decorative />
    <PaperTicket class="ticket" :tone="won ? 'gold' : 'dim'">
      <PlayerName :name="name" :width="230" />
      <p v-if="player.role" class="role">
        <UiIcon v-if="won || player.dead || player.ghost" :name="won ? 'trophy' : 'skull'" />
        <FitText :text="roleName(player.role)" />
        <span v-if="player.dead || player.ghost" class="visually-hidden">
          {{ t(player.ghost ? 'table.tag.ghost' : 'table.tag.out') }}
        </span>
      </p>
      <p v-else-if="player.character" class="role">
        <UiIcon v-if="won || player.dead" :name="player.dead ? 'skull' : 'trophy'" />
        <FitText :text="characterName(player.character)" />
      </p>
    </PaperTicket>
  </li>
</template>

<style scoped>
.player {
  position: relative;
  width: 250px;
  text-align: center;
  animation: step-up 0.5s var(--cue) ease-out backwards;
}
.medal {
  width: 150px;
  margin: 0 auto -22px;
}
.won .medal {
  width: 250px;
  margin-bottom: -36px;
  animation: cheer 0.9s var(--cue) ease-in-out infinite alternate;
}
.badge {
  position: absolute;
  bottom: 104px;
  left: 14px;
  z-index: 1;
  width: 72px;
  animation: turn-over 0.4s calc(var(--cue) + 0.35s) ease-out backwards;
}
.won .badge {
  left: -20px;
  width: 110px;
}
.ticket {
  --notch: 10px;
  padding: 6px 10px;
}
.player:not(.won) .ticket {
  color: var(--paper);
}
.role {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 8px;
  font-weight: 700;
  font-size: 30px;
  line-height: 44px;
  animation: turn-over 0.4s calc(var(--cue) + 0.35s) ease-out backwards;
}
@keyframes step-up {
  from {
    transform: translateY(90px);
    opacity: 0;
  }
}
@keyframes turn-over {
  from {
    transform: scale(0, 1.4);
  }
}
@keyframes cheer {
  to {
    transform: translateY(-10px) rotate(3deg);
  }
}
</style>
