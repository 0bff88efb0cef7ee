<script setup lang="ts">
import type { Scoreboard } from '@shared/evening'
import type { RoomView } from '@shared/protocol'
import { refAutoReset } from '@vueuse/core'
import { computed, watch } from 'vue'
import LobbyScores from '../../evening/tv/LobbyScores.vue'
import { t } from '../../i18n'
import { isolate } from '../../story/isolate'
import SundownLogo from '../../ui/SundownLogo.vue'
import ShrinkToFit from '../ShrinkToFit.vue'
import LobbyRules from './LobbyRules.vue'
import LobbySeat from './LobbySeat.vue'
import WantedPoster from './WantedPoster.vue'

const props = defineProps<{ room: RoomView; scores?: Scoreboard }>()

const WELCOME_MS = 6000

const newcomer = refAutoReset<string | undefined>(undefined, WELCOME_MS)
watch(
  () => props.room.seats,
  (now, before) => {
    const arrived = now.find(({ id, bot }) => !bot && !before.some((person) => person.id === id))
    if (arrived) newcomer.value = arrived.id
  },
)

const next = computed(() => {
  const { seats, minSeats } = props.room
  if (seats.length < minSeats) return t('table.needMore', { count: minSeats - seats.length })
  const host = seats.find((person) => person.host)
  return host ? t('room.lobby.waitingFor', { name: isolate(host.name) }) : t('room.lobby.waiting')
})
</script>

<template>
  <div class="lobby">
    <WantedPoster :room="room" />
    <div class="town">
      <h1 v-if="scores" class="title poster">{{ t('evening.picture.scores') }}</h1>
      <h1 v-else><SundownLogo class="logo" /></h1>
      <ShrinkToFit class="status" :width="1120" align="center" role="status">
        <b>{{ t('table.seatsTaken', { taken: room.seats.length, seats: room.maxSeats }) }}</b> {{ next }}
        <template v-if="room.watchers.length">{{
          ' ' + t('table.watching', { count: room.watchers.length })
        }}</template>
      </ShrinkToFit>
      <LobbyScores v-if="scores" :scores :seats="room.seats" />
      <ol v-else class="seats" :aria-label="t('table.players')">
        <LobbySeat v-for="person in room.seats" :key="person.id" :person="person" :is-new="person.id === newcomer" />
        <LobbySeat v-for="open in room.maxSeats - room.seats.length" :key="open" />
      </ol>
      <LobbyRules :room="room" />
    </div>
  </div>
</template>

<style scoped>
.lobby {
  display: flex;
  align-items: center;
  justify-content: space-between;
  height: 100%;
  padding: 0 50px 0 70px;
}
.town {
  display: flex;
  flex-direction: column;
  width: 1120px;
  height: 100%;
  padding-top: 24px;
}
h1 {
  margin-top: auto;
  text-align: center;
}
.title {
  margin-bottom: -26px;
  color: var(--gold);
  font-size: var(--tv-headline);
}
.logo {
  font-size: 168px;
}
.status {
  margin: 26px 0 30px;
  font-size: 38px;
}
b {
  color: var(--gold);
}
.seats {
  display: grid;
  grid-template-columns: repeat(4, auto);
  justify-content: space-around;
  gap: 26px 0;
  margin-bottom: auto;
  padding-bottom: 14px;
}
</style>
