<script setup lang="ts">
import type { Part, Recap } from '@shared/evening'
import { computed } from 'vue'
import { t } from '../../i18n'
import PlayerName from '../../table/PlayerName.vue'
import FitText from '../../ui/FitText.vue'
import PaperTicket from '../../ui/PaperTicket.vue'
import UiIcon from '../../ui/UiIcon.vue'
import LifeLine from '../LifeLine.vue'
import RoleMedal from '../RoleMedal.vue'
import { fateText } from '../words'
import { useCues } from './cues'

const { recap } = defineProps<{ recap: Recap }>()

const SWEEP_SECONDS = 6
const MOST_TICKS = 10
const TICK_STEPS = [1, 2, 5, 10, 20, 50, 100]

const turns = computed(() => recap.timeline.turns.length)
const top = computed(() => recap.timeline.lives.flat().reduce((most, life) => Math.max(most, life), 1))
const ticks = computed(() => {
  const step = TICK_STEPS.find((step) => turns.value / step <= MOST_TICKS) ?? turns.value
  return Array.from({ length: Math.floor(turns.value / step) }, (_, index) => (index + 1) * step)
})

/** How far along the chart a turn begins, from 0 to 1. */
const share = (turn: number) => turn / (turns.value + 1)
const fates = computed(() => recap.parts.map((part) => fateText(part, recap.parts)))
/** When the lines have been drawn up to the end of a player's game. */
const cueOf = ({ fall }: Part) => 0.5 + SWEEP_SECONDS * (fall ? share(fall.turn) : 1)

useCues(
  'life',
  recap.parts.filter(({ fall }) => fall).map((part) => [cueOf(part), 'hit']),
)
</script>

<template>
  <PaperTicket class="life" :class="{ roomy: recap.parts.length <= 5 }">
    <ol :aria-label="t('table.players')">
      <li v-for="part in recap.parts" :key="part.seat" :style="{ '--cue': `${cueOf(part)}s` }">
        <RoleMedal class="medal" :player="part" />
        <PlayerName :name="part.name" :width="230" />
        <LifeLine class="line" :part :top />
        <div class="fate" :class="{ won: part.won }">
          <UiIcon v-if="part.won" class="trophy" name="trophy" />
          <span v-if="part.won && part.fall" class="visually-hidden">{{ t('evening.fate.won') }}</span>
          <div>
            <FitText :class="{ slab: !part.fall }" :text="fates[part.seat]?.what ?? ''" />
            <FitText v-if="fates[part.seat]?.cause" class="cause" :text="fates[part.seat]?.cause ?? ''" :min="0.5" />
          </div>
        </div>
      </li>
    </ol>
    <div class="axis" aria-hidden="true">
      <b>{{ t('evening.life.turn') }}</b>
      <span v-for="turn in ticks" :key="turn" :style="{ left: `${100 * share(turn + 0.5)}%` }">{{ turn }}</span>
    </div>
    <div class="curtain" :style="{ animationDuration: `${SWEEP_SECONDS}s` }" />
  </PaperTicket>
</template>

<style scoped>
.life {
  --medal: 76px;
  --left: calc(var(--medal) + 274px);
  --right: 370px;
  display: grid;
  grid-template: minmax(0, 1fr) 40px / minmax(0, 1fr);
  padding: 14px 28px 8px 40px;
}
.roomy {
  --medal: 116px;
  padding-left: 48px;
}
ol {
  display: grid;
  grid-auto-rows: minmax(0, 1fr);
}
li {
  display: grid;
  grid-template: minmax(0, 1fr) / calc(var(--medal) + 18px) 256px minmax(0, 1fr) var(--right);
  align-items: center;
}
.medal {
  width: var(--medal);
}
.line {
  height: min(82%, 130px);
  border-bottom: 2px solid var(--sand);
}
.fate {
  display: flex;
  align-items: center;
  gap: 12px;
  margin-left: 40px;
  padding: 2px 14px;
  line-height: 32px;
  animation: stamp 0.35s var(--cue) ease-out backwards;
}
.fate > div {
  flex: 1;
  min-width: 0;
}
.won {
  min-height: 60px;
  border: 3px solid var(--ink);
  border-radius: 10px;
  background: var(--gold);
}
.trophy {
  font-size: 40px;
}
.cause {
  font-weight: 700;
}
.axis {
  position: relative;
  margin: 4px var(--right) 0 var(--left);
  color: var(--soft);
  font-size: var(--tv-min);
}
.axis > * {
  position: absolute;
  transform: translateX(-50%);
}
.axis b {
  right: calc(100% + 24px);
  white-space: nowrap;
  transform: none;
}
/* Paper that draws back to the right, so that the lines seem to be written turn by turn. */
.curtain {
  position: absolute;
  inset: 8px calc(var(--right) - 4px) 44px calc(var(--left) + 34px);
  background: var(--paper);
  transform: scaleX(0);
  transform-origin: right;
  animation: draw-back 0s 0.5s linear backwards;
}
@keyframes draw-back {
  from {
    transform: none;
  }
}
@keyframes stamp {
  from {
    transform: scale(1.8);
    opacity: 0;
  }
}
</style>
