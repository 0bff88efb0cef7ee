<script setup lang="ts">
import type { RoomView } from '@shared/protocol'
import { computed } from 'vue'
import GuideButton from '../../guide/GuideButton.vue'
import { t } from '../../i18n'
import { useSession } from '../../stores/session'
import ActionButton from '../../ui/ActionButton.vue'
import FaceButton from '../join/FaceButton.vue'
import RulesTicket from '../house/RulesTicket.vue'
import { openSheet } from '../menu/sheet'
import { benchLine } from '../people/bench-line'
import { noSeatText } from '../people/next-game'
import LobbyFrame from './LobbyFrame.vue'
import SeatMedal from './SeatMedal.vue'

const { room } = defineProps<{ room: RoomView }>()

const session = useSession()

const name = computed(() => session.me?.name ?? '')
const seated = computed(() => room.seats.some(({ id }) => id === room.you))
const waiting = computed(() => {
  if (!seated.value && !session.me?.watchOnly) return noSeatText(room) ?? t('room.next.promised')
  const host = [...room.seats, ...room.watchers].find(({ host }) => host)
  return host ? t('room.lobby.waitingFor', { name: host.name }) : t('room.lobby.waiting')
})
</script>

<template>
  <LobbyFrame :room>
    <template #header>
      <FaceButton />
      <div class="greeting">
        <h1 class="poster" :class="{ long: name.length > 10 }">
          {{ t(seated ? 'room.lobby.welcome' : 'room.lobby.watching', { name }) }}
        </h1>
        <p role="status">
          <b>{{ t('room.lobby.taken', { taken: room.seats.length, seats: room.maxSeats }) }}</b> {{ waiting }}
        </p>
      </div>
    </template>
    <div class="seats" role="region" tabindex="0" :aria-label="t('room.lobby.tabs.seats')">
      <RulesTicket :room class="rules" />
      <TransitionGroup tag="ol" name="seat">
        <SeatMedal v-for="person in room.seats" :key="person.id" :person :room />
        <SeatMedal v-if="room.seats.length < room.maxSeats" key="open" :room />
      </TransitionGroup>
      <p v-if="benchLine(room)" class="bench">{{ benchLine(room) }}</p>
    </div>
    <template #action>
      <div class="learn">
        <ActionButton tone="paper" icon="hint" small @click="openSheet('how-to-play')">{{
          t('room.menu.howToPlay')
        }}</ActionButton><GuideButton />
      </div>
    </template>
  </LobbyFrame>
</template>

<style scoped>
.greeting {
  flex: 1;
  min-width: 0;
  font-size: clamp(15px, 3vmin, 24px);
  overflow-wrap: anywhere;
}

h1 {
  color: var(--gold);
  font-size: 1.7em;
  line-height: 1.15;
}

.long {
  font-size: 1.2em;
}

b {
  color: var(--gold);
}

.learn {
  display: grid;
  grid-auto-flow: column;
  gap: 8px;
}

.rules,
.bench {
  flex: none;
  max-width: min(100%, 40em);
  font-size: clamp(14px, 2.4vmin, 20px);
}

.bench {
  padding: 0.3em 0.8em;
  border-radius: 10px;
  background: var(--ink);
  text-align: center;
  overflow-wrap: anywhere;
}

.seats {
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: 10px;
  padding: 0 var(--gutter) 14px;
  overflow-y: auto;
}

ol {
  --across: 3;
  --rows: 3;
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0.6em 0;
  width: min(100%, 48em);
  margin: auto;
  font-size: clamp(15px, 2.8vmin, 24px);
}

ol > * {
  width: calc(100% / var(--across));
}

@media (min-width: 540px) {
  ol {
    --across: 4;
    --rows: 2;
  }
}

.seat-move,
.seat-enter-active {
  transition:
    transform 0.3s cubic-bezier(0.3, 1.4, 0.6, 1),
    opacity 0.2s;
}

.seat-enter-from {
  opacity: 0;
  transform: scale(0.5);
}
</style>
