<script setup lang="ts">
import { recapOf, type GameRecord, type Scoreboard } from '@shared/evening'
import type { Progress, Screening } from '@shared/protocol'
import { computed } from 'vue'
import { t } from '../../i18n'
import EndingVerdict from '../../table/screens/EndingVerdict.vue'
import ActionButton from '../../ui/ActionButton.vue'
import { useSteering } from '../steering'
import AwardsPicture from './AwardsPicture.vue'
import { provideCues } from './cues'
import LifePicture from './LifePicture.vue'
import PictureFrame from './PictureFrame.vue'
import { picturesOf } from './pictures'
import ReadersPicture from './ReadersPicture.vue'
import ScoreTable from './ScoreTable.vue'
import ShotsPicture from './ShotsPicture.vue'
import { useSlides } from './slides'

const { record, scores, screening } = defineProps<{ record: GameRecord; scores?: Scoreboard; screening?: Screening }>()
const emit = defineEmits<{ replay: []; progress: [progress: Progress] }>()

const VIEWS = { life: LifePicture, shots: ShotsPicture, readers: ReadersPicture, awards: AwardsPicture }

const recap = computed(() => recapOf(record))
const why = computed(() => record.events.find((event) => event.type === 'over')?.why)
const pictures = computed(() => picturesOf(recap.value, scores !== undefined))
const { picture, index, paused, steer } = useSlides(() => pictures.value)
provideCues()
useSteering(steer, {
  screening: () => screening,
  progress: () => ({ position: index.value, paused: paused.value, speed: 1 }),
  report: (progress) => emit('progress', progress),
})
</script>

<template>
  <div v-if="picture" class="picture" :data-picture="picture.name">
    <EndingVerdict v-if="picture.name === 'verdict'" :board="recap.timeline.board" :people="record.players" :why />
    <PictureFrame
      v-else
      :key="picture.name"
      :title="t(`evening.picture.${picture.name}`)"
      :note="t(`evening.${picture.name}.note`, { count: scores?.games ?? 0 })"
    >
      <component :is="VIEWS[picture.name]" v-if="picture.name !== 'scores'" :recap />
      <ScoreTable v-else-if="scores" class="scores" :scores :people="record.players" />
    </PictureFrame>
  </div>
  <nav :aria-label="t('evening.show.recap')">
    <ActionButton
      tone="ghost"
      :icon="paused ? 'play' : 'pause'"
      :label="t(paused ? 'evening.steer.play' : 'evening.steer.pause')"
      @click="steer({ paused: !paused })"
    />
    <ActionButton
      v-for="({ name, icon }, to) in pictures"
      :key="name"
      :tone="name === picture?.name ? 'gold' : 'plum'"
      :icon
      :label="t(`evening.picture.${name}`)"
      :aria-current="name === picture?.name"
      @click="steer({ to, paused: true })"
    />
    <ActionButton tone="ghost" icon="undo" @click="$emit('replay')">{{ t('evening.show.replay') }}</ActionButton>
  </nav>
</template>

<style scoped>
.picture {
  position: absolute;
  inset: 0 0 180px;
}
.scores {
  width: 1300px;
  margin-inline: auto;
}
nav {
  position: absolute;
  bottom: 84px;
  left: 1000px;
  z-index: 1;
  display: flex;
  gap: 10px;
  font-size: 28px;
  white-space: nowrap;
  transform: translateX(-50%);
}
nav > * {
  min-width: 58px;
  min-height: 58px;
}
</style>
