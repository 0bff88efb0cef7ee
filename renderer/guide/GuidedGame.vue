<script setup lang="ts">
import { kindOf } from '@shared/engine/public'
import type { GuideView } from '@shared/protocol'
import { computed, ref, watch } from 'vue'
import { t } from '../i18n'
import { backToLauncher } from '../launch'
import { usePlay } from '../player/play'
import PlayerScreen from '../player/PlayerScreen.vue'
import ConfirmSheet from '../room/menu/ConfirmSheet.vue'
import { startPractice } from '../room/practice'
import { useConnection } from '../stores/connection'
import ActionButton from '../ui/ActionButton.vue'
import { anchorsOf } from './anchors'
import CoachPointer from './CoachPointer.vue'
import CoachTicket from './CoachTicket.vue'

const { guide } = defineProps<{ guide: GuideView }>()

const play = usePlay()
const { send } = useConnection()
const isLeaving = ref(false)

/** Where the launcher has opened a table just for this. */
const toLauncher = guide.isHost ? backToLauncher : undefined
const anchors = computed(() => anchorsOf(guide, play.subject?.card && kindOf(play.subject.card)))

// A move that was not made must not stay half chosen.
watch(
  () => guide.slips,
  (slips) => slips > 0 && play.cancel(),
)

const stop = () => send({ type: 'guide', on: false })
const leave = toLauncher ?? stop
const practise = async () => (await stop()) ?? startPractice()
</script>

<template>
  <div class="guided-game">
    <CoachTicket class="coach" :guide />
    <PlayerScreen class="table">
      <template #menu>
        <ActionButton tone="plum" icon="exit" :label="t('coach.leave')" small @click="isLeaving = true" />
      </template>
      <template #after-game>
        <div class="onward">
          <ActionButton v-if="toLauncher" icon="bot" @click="practise">{{ t('coach.practise') }}</ActionButton>
          <ActionButton :tone="toLauncher ? 'paper' : 'gold'" @click="leave">
            {{ t(toLauncher ? 'room.launcher' : 'coach.toLobby') }}
          </ActionButton>
        </div>
      </template>
    </PlayerScreen>
    <CoachPointer :anchors />
    <ConfirmSheet
      v-if="isLeaving"
      :action="t('coach.leave')"
      :text="t(toLauncher ? 'coach.leaveAsk' : 'coach.leaveToLobby')"
      @confirm="leave"
      @close="isLeaving = false"
    />
  </div>
</template>

<style scoped>
.guided-game {
  --coach: calc(116px + var(--safe-top));
  --rest: calc(var(--screen-height) - var(--coach));
  background: var(--night);
}

.coach {
  height: var(--coach);
  padding: calc(5px + var(--safe-top)) calc(6px + var(--safe-right)) 0 calc(6px + var(--safe-left));
}

.guided-game .table {
  --screen-height: var(--rest);
  --safe-top: 0px;
}

.onward {
  display: flex;
  gap: 0.6em;
}

.onward > * {
  flex: 1;
}

@media (min-width: 540px) {
  .guided-game {
    --coach: calc(clamp(66px, 12vh, 140px) + var(--safe-top));
  }
}

/* A phone on its side has no height to spare, so the coach lies over the heading. */
@media (min-width: 540px) and (max-height: 440px) {
  .guided-game {
    --rest: calc(var(--screen-height) - var(--coach) + 46px);
  }

  .coach {
    position: relative;
    z-index: 1;
    margin: 0 calc(56px + var(--safe-right)) -46px 0;
    padding-right: 6px;
    background: var(--night);
  }
}
</style>
