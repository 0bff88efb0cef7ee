<script setup lang="ts">
import type { RoomView } from '@shared/protocol'
import { rolesAtTable } from '@shared/evening'
import { computed } from 'vue'
import TableTalk from '../../company/TableTalk.vue'
import PredictionBoard from '../../evening/predict/PredictionBoard.vue'
import ReactionLayer from '../../evening/tv/ReactionLayer.vue'
import { t } from '../../i18n'
import DraftSpread from '../../pairs/DraftSpread.vue'
import { shownRules } from '../../room/house/rule-lines'
import { useConnection } from '../../stores/connection'
import { useSession } from '../../stores/session'
import { useTakenBack } from '../../take-back/notice'
import TableTakenBack from '../../take-back/TableTakenBack.vue'
import PaperTicket from '../../ui/PaperTicket.vue'
import TimerRing from '../../ui/TimerRing.vue'
import UiIcon from '../../ui/UiIcon.vue'
import { at } from '../stage/placing'
import TableStage from '../stage/TableStage.vue'
import type { Show } from '../staging/director'
import { useImpatience } from '../use-impatience'
import HiddenRoles from './HiddenRoles.vue'
import HouseTag from './HouseTag.vue'
import JoinCorner from './JoinCorner.vue'
import ReportNotice from './ReportNotice.vue'
import RoleGoals from './RoleGoals.vue'

const props = defineProps<{ show: Show; room: RoomView; height: number }>()

const session = useSession()
const connection = useConnection()
const calling = useImpatience()

const isStopped = computed(() => props.room.paused || connection.status !== 'online')
const isPicking = computed(() => session.view?.question?.kind === 'character')

const onOffer = computed(() => session.view?.question?.characters)
const countdown = computed(() => session.timer && { ...session.timer, since: session.timer, paused: isStopped.value })
/** Several who are asked at once share one timer, in the middle. */
const isShared = computed(() => isPicking.value || (session.view?.waiting.length ?? 0) > 1)

const takenBack = useTakenBack()

/** As far as the show has told, so that the count gives away no role before its card turns. */
const position = computed(() => props.show.position)
const roles = computed(() => rolesAtTable(props.room.roles, session.log.slice(0, position.value)))
</script>

<template>
  <TableStage
    v-slot="{ layout }"
    :show="show"
    :people="room.seats"
    :height="height"
    :asking="session.view"
    :short-log="!!session.evening.tallies && room.watchers.length > 0"
    :countdown="isShared ? undefined : countdown"
    :in-reach="session.game?.inReach"
    :ability-off="session.game?.abilityOff"
    :prices="show.scene.board.turn === session.view?.turn ? session.game?.prices : undefined"
    :calling="isStopped ? undefined : calling"
    :no-headline="!!takenBack"
  >
    <DraftSpread v-if="onOffer && !room.paused" :style="at(layout.centre)" :characters="onOffer" />
    <RoleGoals v-else-if="isPicking && !room.paused" :style="at(layout.centre)" :roles="room.roles" />
    <TimerRing v-if="countdown && isShared" class="timer" :style="at(layout.timer)" v-bind="countdown" />
    <HiddenRoles v-if="!isPicking" :at-table="roles" :board="show.scene.board" />
    <HouseTag v-if="session.running && !takenBack" :rules="shownRules(room, session.view)" />
    <JoinCorner v-if="room.joinUrl" :url="room.joinUrl" :locked="room.locked" compact />
    <ReportNotice v-if="session.game?.report && !room.paused" :width="layout.bottomCorner" :paused="isStopped" />
    <PaperTicket v-if="room.paused" class="paused" tone="plum" :style="at(layout.centre)" data-overlaps>
      <UiIcon name="pause" class="icon" />
      <h2 class="poster">{{ t('table.paused') }}</h2>
      <p>{{ t('table.pausedHelp') }}</p>
    </PaperTicket>
    <TableTakenBack :notice="takenBack" />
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
