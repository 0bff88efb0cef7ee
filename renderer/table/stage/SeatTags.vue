<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../i18n'
import type { PairLook } from '../../pairs/stance'
import UiIcon from '../../ui/UiIcon.vue'
import { attendanceOf, type Person } from '../attendance'
import ShrinkToFit from '../ShrinkToFit.vue'
import type { SeatState } from './seat-state'

const props = defineProps<{
  person: Person
  state: SeatState
  flipped: boolean
  hasTurn?: boolean
  /** What a player who is back without life is called. */
  ghost?: string
  pair?: PairLook
}>()

const attendance = computed(() => attendanceOf(props.person))

/** These say by themselves whose turn it is. */
const TURN_TAGS: SeatState['tag'][] = ['playing', 'drawing', 'discarding', 'shooting']
</script>

<template>
  <ShrinkToFit :width="400" :align="flipped ? 'left' : 'right'">
    <div class="tags" :class="{ flipped }">
      <span v-if="attendance" class="tag" :class="[attendance.word, { awaited: state.isAsked }]">
        <UiIcon :name="attendance.icon" />{{ t(`table.presence.${attendance.word}`) }}
      </span>
      <span v-if="ghost" class="tag ghost">{{ ghost }}</span>
      <span v-if="pair?.stance" class="tag" :style="{ background: pair.ink, color: 'var(--ink)' }">
        {{ t(`two.stance.${pair.stance}`) }}
      </span>
      <span v-if="state.isInReach" class="tag reach"><UiIcon name="target" />{{ t('table.tag.inReach') }}</span>
      <span v-if="hasTurn && !TURN_TAGS.includes(state.tag)" class="tag">{{ t('table.tag.playing') }}</span>
      <span v-if="state.tag" :key="state.tag" class="tag" :class="state.tone">{{ t(`table.tag.${state.tag}`) }}</span>
    </div>
  </ShrinkToFit>
</template>

<style scoped>
.tags {
  display: flex;
  gap: 6px;
}
.flipped {
  flex-direction: row-reverse;
}
.tag {
  display: flex;
  align-items: center;
  gap: 6px;
  padding: 0 10px;
  border: 3px solid var(--ink);
  background: var(--ink);
  color: var(--cream);
  font-weight: 700;
  font-size: 25px;
  line-height: 34px;
  letter-spacing: 1px;
  text-transform: uppercase;
  animation: rise 0.2s ease-out;
}
.gold {
  color: var(--gold);
}
.reach {
  color: var(--alarm);
}
.ghost {
  color: #cfe6ee;
}
.target {
  background: var(--paper);
  color: var(--target);
}
.bot,
.covered {
  background: var(--art-gear);
  color: var(--ink);
}
/* Phones lock between turns all the time. It matters only when the table waits for one. */
.away {
  background: var(--dim);
  color: var(--haze);
}
.away.awaited {
  background: var(--alarm);
  color: var(--ink);
}
@keyframes rise {
  from {
    transform: translateY(14px);
    opacity: 0;
  }
}
</style>
