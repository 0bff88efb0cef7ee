<script setup lang="ts">
import type { RoomView } from '@shared/protocol'
import { computed } from 'vue'
import TableTalk from '../../company/TableTalk.vue'
import PredictionBoard from '../../evening/predict/PredictionBoard.vue'
import ReactionLayer from '../../evening/tv/ReactionLayer.vue'
import { t } from '../../i18n'
import { useConnection } from '../../stores/connection'
import { useSession } from '../../stores/session'
import PaperTicket from '../../ui/PaperTicket.vue'
import TimerRing from '../../ui/TimerRing.vue'
import UiIcon from '../../ui/UiIcon.vue'
import { at } from '../stage/placing'
import TableStage from '../stage/TableStage.vue'
import type { Show } from '../staging/director'
import { useImpatience } from '../use-impatience'
import JoinCorner from './JoinCorner.vue'
import RoleGoals from './RoleGoals.vue'

const props = defineProps<{ show: Show; room: RoomView; height: number }>()

const session = useSession()
const connection = useConnection()
const calling = useImpatience()

const isStopped = computed(() => props.room.paused || connection.status !== 'online')
const isPicking = computed(() => session.view?.question?.kind === 'character')
</script>

<template>
  <TableStage
    v-slot="{ layout }"
    :show="show"
    :people="room.seats"
    :height="height"
    :asking="session.view"
    :short-log="!!session.evening.tallies && room.watchers.length > 0"
    :calling="isStopped ? undefined : calling"
  >
    <RoleGoals v-if="isPicking && !room.paused" :style="at(layout.centre)" :roles="room.roles" />
    <TimerRing
      v-if="session.timer"
      class="timer"
      :style="at(layout.timer)"
      v-bind="session.timer"
      :since="session.timer"
      :paused="isStopped"
    />
    <JoinCorner v-if="room.joinUrl" :url="room.joinUrl" :locked="room.locked" />
    <PaperTicket v-if="room.paused" class="paused" tone="plum" :style="at(layout.centre)" data-overlaps>
      <UiIcon name="pause" class="icon" />
      <h2 class="poster">{{ t('table.paused') }}</h2>
      <p>{{ t('table.pausedHelp') }}</p>
    </PaperTicket>
    <PredictionBoard :layout :position="show.position" />
    <TableTalk :layout :position="show.position" />
    <ReactionLayer :layout />
  </TableStage>
</template>

<style scoped>
.timer {
  width: 124px;
  margin: -62px;
}
.paused {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 8px;
  width: 620px;
  height: 430px;
  margin: -170px -310px;
  padding: 30px;
  font-size: 34px;
  text-align: center;
}
.icon {
  color: var(--gold);
  font-size: 130px;
}
h2 {
  font-size: 84px;
}
</style>
