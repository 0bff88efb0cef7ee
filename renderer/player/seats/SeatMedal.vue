<script setup lang="ts">
import { type Seat } from '@shared/engine/public'
import { computed } from 'vue'
import { showOnPortrait } from '../../art/card-art'
import { t } from '../../i18n'
import { pairLook } from '../../pairs/stance'
import StanceMark from '../../pairs/StanceMark.vue'
import { useSession } from '../../stores/session'
import { characterName } from '../../ui/names'
import PortraitMedal from '../../ui/PortraitMedal.vue'
import RoleBadge from '../../ui/RoleBadge.vue'
import UiIcon from '../../ui/UiIcon.vue'
import { useShow } from '../stage/show'

const { seat } = defineProps<{ seat: Seat }>()

const session = useSession()
const { board } = useShow()
const player = computed(() => board.value?.players[seat])

const pair = computed(() => pairLook(board.value, seat))

const presence = computed(() => {
  const person = session.room?.seats[seat]
  if (person?.bot || person?.covered) return 'bot'
  return person?.away ? 'offline' : undefined
})
</script>

<template>
  <span v-if="player" class="seat-medal">
    <PortraitMedal
      class="portrait"
      :ghost="player.ghost"
      tight
      :character="player.character"
      :dead="player.dead"
      :jailed="showOnPortrait(player.inPlay, 'bars')"
      :ring="board?.turn === seat ? 'gold' : 'paper'"
    />
    <StanceMark v-if="pair" v-bind="pair" />
    <span v-if="player.character" class="visually-hidden">{{ characterName(player.character) }}</span>
    <RoleBadge v-if="player.role" class="role" :role="player.role" />
    <span v-if="presence" class="presence" role="img" :aria-label="t(`player.seat.${presence}`)">
      <UiIcon :name="presence" />
    </span>
  </span>
</template>

<style scoped>
.seat-medal {
  position: relative;
  display: block;
}

.portrait {
  display: block;
  width: 100%;
}

.role {
  position: absolute;
  top: -10%;
  left: -10%;
  width: 48%;
}

.presence {
  position: absolute;
  right: -3%;
  bottom: -3%;
  display: grid;
  padding: 2px;
  border-radius: 50%;
  background: var(--ink);
  color: var(--paper);
  font-size: 0.85em;
}
</style>
