<script setup lang="ts">
import type { Scoreboard } from '@shared/evening'
import type { RoomView } from '@shared/protocol'
import { useElementSize } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import { t } from '../../i18n'
import { isForTwo, PAIR_PLAYERS } from '../../pairs/lobby'
import PairNotice from '../../pairs/PairNotice.vue'
import RoleTally from '../../room/lobby/RoleTally.vue'
import { isolate } from '../../story/isolate'
import SundownLogo from '../../ui/SundownLogo.vue'
import UiIcon from '../../ui/UiIcon.vue'
import ShrinkToFit from '../ShrinkToFit.vue'
import LobbyBench from './LobbyBench.vue'
import LobbyRing from './LobbyRing.vue'
import LobbyRules from './LobbyRules.vue'
import LobbySets from './LobbySets.vue'
import WantedPoster from './WantedPoster.vue'

const props = defineProps<{ room: RoomView; scores?: Scoreboard }>()

const FOOT_PX = 176

const rulesHeight = useElementSize(useTemplateRef('rules')).height

const count = computed(() => {
  const { room, scores } = props
  if (scores) return t('table.lobby.game', { number: scores.games + 1 })
  return t('table.seatsTaken', { taken: room.seats.length, seats: room.maxSeats })
})

const next = computed(() => {
  const { seats } = props.room
  if (seats.length < PAIR_PLAYERS) return t('table.needMore', { count: PAIR_PLAYERS - seats.length })
  const host = seats.find((person) => person.host)
  return host ? t('room.lobby.waitingFor', { name: isolate(host.name) }) : t('room.lobby.waiting')
})

const anyoneHas = (score: 'points' | 'predictionPoints') => props.scores?.standings.some((standing) => standing[score])
</script>

<template>
  <div class="lobby">
    <WantedPoster :room="room" />
    <div class="town">
      <LobbyRing class="ring" :room :scores>
        <h1><SundownLogo class="logo" /></h1>
        <ShrinkToFit class="status" :width="720" align="center" role="status">
          <b>{{ count }}</b> {{ next }}
        </ShrinkToFit>
        <ShrinkToFit v-if="room.roles.length" :width="720" align="center">
          <RoleTally class="tally" :room />
        </ShrinkToFit>
        <PairNotice v-else-if="isForTwo(room)" class="pair" :room />
        <p class="legend">
          <span v-if="anyoneHas('points')"><UiIcon name="eye" /> {{ t('evening.scores.points') }}</span>
          <span v-if="anyoneHas('predictionPoints')"><UiIcon name="target" /> {{ t('predict.title') }}</span>
        </p>
      </LobbyRing>
      <div class="foot" :style="{ height: `${FOOT_PX}px` }">
        <LobbyBench v-if="room.watchers.length" :room :scores />
        <div ref="rules" class="rule-box" :style="{ transform: `scale(${Math.min(1, FOOT_PX / rulesHeight)})` }">
          <LobbySets :sets="room.settings.sets" />
          <LobbyRules :room />
        </div>
      </div>
    </div>
  </div>
</template>

<style scoped>
.pair {
  max-width: 640px;
  font-size: 26px;
}
.lobby {
  display: flex;
  align-items: center;
  justify-content: space-between;
  height: 100%;
  padding: 0 34px 0 46px;
}
.town {
  display: flex;
  flex-direction: column;
  width: 1240px;
  height: 100%;
  padding-bottom: 16px;
}
.ring {
  margin: auto 0;
}
h1 {
  text-align: center;
}
.logo {
  font-size: 116px;
}
.status {
  margin: 10px 0 14px;
  font-weight: 700;
  font-size: 32px;
}
b {
  color: var(--gold);
}
.legend {
  display: flex;
  justify-content: center;
  gap: 28px;
  margin-top: 8px;
  font-size: var(--tv-min);
}
.foot {
  display: flex;
  align-items: center;
  gap: 28px;
}
.rule-box {
  flex: 1;
  min-width: 0;
}
</style>
