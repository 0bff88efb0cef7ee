<script setup lang="ts">
import type { GameRecord, Scoreboard } from '@shared/evening'
import type { Progress, Screening, ShowKind } from '@shared/protocol'
import { inject, provide } from 'vue'
import { FACE_OF } from '../art/portrait/stand-ins'
import TvFrame from '../table/TvFrame.vue'
import DuskSky from '../ui/DuskSky.vue'
import { NAMES_AT_TABLE } from '../ui/shorten'
import RecapShow from './recap/RecapShow.vue'
import ReplayShow from './replay/ReplayShow.vue'
import { dateText } from './words'

/** A finished game on a screen of any size: its recap, or its replay. */
const { record, scores } = defineProps<{
  record: GameRecord
  show: ShowKind
  scores?: Scoreboard
  screening?: Screening
}>()
defineEmits<{ switch: [show: ShowKind]; progress: [progress: Progress] }>()
defineSlots<{ footer?(): unknown; default?(): unknown }>()

const people = () => [...record.players, ...record.watchers]
provide(NAMES_AT_TABLE, () => people().map(({ name }) => name))

// Every table numbers its people from the start, so tonight's faces fit only a game that comes with tonight's scores.
const faceTonight = inject(FACE_OF, undefined)
provide(FACE_OF, (id) => (scores && faceTonight?.(id)) ?? people().find((person) => person.id === id)?.face)
</script>

<template>
  <TvFrame>
    <template #backdrop>
      <DuskSky v-if="show === 'replay'" :horizon="0.37" ground="night" />
      <DuskSky v-else sun rays />
    </template>
    <template #default="{ height }">
      <ReplayShow
        v-if="show === 'replay'"
        :record
        :screening
        :height
        @progress="$emit('progress', $event)"
        @recap="$emit('switch', 'recap')"
      />
      <template v-else>
        <RecapShow
          :record
          :scores
          :screening
          @progress="$emit('progress', $event)"
          @replay="$emit('switch', 'replay')"
        />
        <slot name="footer">
          <p class="date slab">{{ dateText(record.startedAt) }}</p>
        </slot>
      </template>
      <slot />
    </template>
  </TvFrame>
</template>

<style scoped>
.date {
  position: absolute;
  bottom: 84px;
  left: 56px;
  color: var(--gold);
  font-size: 36px;
}
</style>
