<script setup lang="ts">
import { turnAt, type GameRecord } from '@shared/evening'
import type { Progress, Screening } from '@shared/protocol'
import { t } from '../../i18n'
import { recordedRules } from '../../room/house/rule-lines'
import { playSound } from '../../sound/speaker'
import HouseTag from '../../table/screens/HouseTag.vue'
import TableStage from '../../table/stage/TableStage.vue'
import ActionButton from '../../ui/ActionButton.vue'
import FitText from '../../ui/FitText.vue'
import { useSteering } from '../steering'
import JumpPicker from './JumpPicker.vue'
import { usePlayback } from './playback'
import ReplayButtons from './ReplayButtons.vue'
import ReplayTrack from './ReplayTrack.vue'

const { record, screening } = defineProps<{ record: GameRecord; screening?: Screening; height: number }>()
const emit = defineEmits<{ recap: []; progress: [progress: Progress] }>()

const { show, timeline, position, paused, speed, steer } = usePlayback(record, playSound)
steer({ to: screening?.position ?? 0, paused: screening?.paused, speed: screening?.speed })
useSteering(steer, {
  screening: () => screening,
  progress: () => ({ position: position.value, paused: paused.value, speed: speed.value }),
  report: (progress) => emit('progress', progress),
})

const people = record.players.map(({ name, bot }) => ({ name, bot: bot ? ('normal' as const) : undefined }))
const rules = recordedRules(record)
</script>

<template>
  <TableStage v-slot="{ layout }" :show :people :height open>
    <HouseTag :rules />
    <section
      class="controls"
      :style="{ transform: `scale(${(layout.bottomCorner + 20) / 660})` }"
      :aria-label="t('evening.show.replay')"
      :data-position="position"
    >
      <div class="top">
        <b class="poster">{{ t('evening.show.replay') }}</b>
        <FitText
          class="turn"
          :text="t('evening.steer.turnOf', { turn: turnAt(timeline, position), turns: timeline.turns.length })"
        />
        <ActionButton tone="ghost" icon="trophy" @click="$emit('recap')">{{ t('evening.show.recap') }}</ActionButton>
      </div>
      <ReplayTrack :timeline :position :length="record.events.length" @steer="steer" />
      <ReplayButtons :paused :speed @steer="steer">
        <JumpPicker :timeline :players="record.players" @steer="steer" />
      </ReplayButtons>
    </section>
  </TableStage>
</template>

<style scoped>
.controls {
  position: absolute;
  right: 20px;
  bottom: 14px;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 4px;
  width: 660px;
  padding: 4px 16px 14px;
  border-radius: 16px;
  background: var(--ink);
  font-size: 26px;
  transform-origin: bottom right;
}
.top {
  display: flex;
  align-items: center;
  gap: 18px;
  white-space: nowrap;
}
b {
  color: var(--gold);
  font-size: 38px;
}
.turn {
  flex: 1;
  font-size: 30px;
}
</style>
