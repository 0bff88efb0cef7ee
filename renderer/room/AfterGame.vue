<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../i18n'
import { backToLauncher, launch } from '../launch'
import { useConnection } from '../stores/connection'
import { useSession } from '../stores/session'
import ActionButton from '../ui/ActionButton.vue'
import DealButton from './DealButton.vue'
import { noSeatText } from './people/next-game'

const session = useSession()
const { send } = useConnection()

const prospect = computed(() => {
  const { room, view } = session
  if (room?.you && !view?.me && room.nextGame.players.includes(room.you)) return t('house.bench.youPlay')
  return (room && noSeatText(room)) ?? t('room.after.waiting')
})
</script>

<template>
  <div v-if="session.room?.host" class="after-game">
    <ActionButton v-if="launch.practice && backToLauncher" tone="paper" small @click="backToLauncher">
      {{ t('room.launcher') }}
    </ActionButton>
    <ActionButton v-else tone="paper" small @click="send({ type: 'end-game' })">
      {{ t('room.after.lobby') }}
    </ActionButton>
    <DealButton :room="session.room" small>{{ t('room.after.again') }}</DealButton>
  </div>
  <p v-else class="waiting">{{ prospect }}</p>
</template>

<style scoped>
.after-game {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 8px;
  width: 100%;
}

.waiting {
  width: 100%;
  color: var(--haze);
  text-align: center;
}
</style>
