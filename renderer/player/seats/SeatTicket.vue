<script setup lang="ts">
import type { Seat } from '@shared/engine/public'
import { computed } from 'vue'
import FitText from '../../ui/FitText.vue'
import HandCount from '../../ui/HandCount.vue'
import PaperTicket from '../../ui/PaperTicket.vue'
import { emWidth } from '../../ui/text-width'
import UiIcon from '../../ui/UiIcon.vue'
import CounterRow from '../CounterRow.vue'
import FitBlock from '../FitBlock.vue'
import GearRow from '../GearRow.vue'
import HintMark from '../HintMark.vue'
import LifeRow from '../LifeRow.vue'
import type { Chair } from './ring'
import SeatMedal from './SeatMedal.vue'
import SeatName from './SeatName.vue'
import { LEAST_TEXT, ticketSizes } from './ticket-sizes'
import { useSeat } from './use-seat'

// Another player's seat on a phone.

const { seat, chair } = defineProps<{ seat: Seat; chair: Chair; shortcut?: string }>()

const { player, status, lit, marked, hinted, character, marks, distance, paper, control } = useSeat(() => seat)

const size = computed(() => ticketSizes(chair))
const style = computed(() => {
  const { em, height, medal, chip } = size.value
  return { fontSize: `${em}px`, height: `${height}px`, '--medal': `${medal}px`, '--chip': `${chip}px` }
})

const tag = computed(() => {
  const { tone, tag } = status.value
  return lit.value ? undefined : (tone !== 'attacked' && marks.value[0]) || tag
})
/** The word hangs beside the cards in play if they leave it room, and otherwise takes the character's line. */
const isTagHung = computed(() => {
  const { inPlay = [], openHand = [] } = player.value ?? {}
  const cards = inPlay.length + openHand.length
  const free = chair.width - 16 - (cards && 10) - cards * (size.value.chip + 1)
  return !!tag.value && emWidth(tag.value) * LEAST_TEXT < free
})
const line = computed(
  () => status.value.reason ?? (lit.value ? distance.value : (!isTagHung.value && tag.value) || character.value),
)
/** A long reason takes two lines, in place of the life and the portrait. */
const isWordy = computed(() => !!status.value.reason && emWidth(status.value.reason) * LEAST_TEXT > chair.width - 10)
</script>

<template>
  <PaperTicket
    v-if="player"
    as="button"
    class="seat"
    :class="[status.tone, { flipped: chair.flipped, wordy: isWordy }]"
    :style
    :tone="paper"
    :aria-keyshortcuts="shortcut"
    v-bind="control"
  >
    <SeatName class="name" :seat :width="size.nameWidth" :size="size.em * 1.08" />
    <span v-if="!player.dead && player.character && !isWordy" class="counts">
      <LifeRow class="life" :player :most="size.bullets" />
      <HandCount :count="player.hand" />
    </span>
    <SeatMedal v-if="!isWordy" class="medal" :seat />
    <FitBlock v-if="isWordy" class="reason">{{ line }}</FitBlock>
    <span v-else class="line">
      <FitText class="text" :text="line" />
      <b v-if="lit"><UiIcon :name="marked ? 'check' : 'target'" />{{ status.tag }}</b>
      <CounterRow v-else-if="!status.reason" :counters="player.counters" />
    </span>
    <span class="below">
      <b v-if="isTagHung" class="tag">{{ tag }}</b>
      <GearRow class="gear" :cards="player.inPlay" :hand="player.openHand" :tokens="player.tokens" :most="size.chips" />
    </span>
    <HintMark v-if="hinted" />
  </PaperTicket>
</template>

<style scoped>
.seat {
  --notch: 5px;
  --line: max(14px, 1.2em);
  display: grid;
  grid-template: 'medal name' minmax(0, 1fr) 'medal counts' minmax(0, 1fr) 'line line' auto / var(--medal) minmax(
      0,
      1fr
    );
  align-items: center;
  column-gap: 3px;
  width: 100%;
  padding: 0 4px;
  line-height: 1;
  text-align: start;
}

.flipped {
  grid-template-areas: 'name medal' 'counts medal' 'line line';
  grid-template-columns: minmax(0, 1fr) var(--medal);
}

.wordy {
  grid-template: 'name' 1.1em 'line' minmax(0, 1fr) / minmax(0, 1fr);
}

.ghost {
  --ticket: #cfe6ee;
}

.medal {
  grid-area: medal;
}

.flipped .medal :deep(.role) {
  right: -10%;
  left: auto;
}

.name {
  grid-area: name;
  white-space: nowrap;
}

.counts {
  grid-area: counts;
  display: flex;
  align-items: center;
  justify-content: space-between;
}

.life {
  font-size: 1.1em;
}

.reason {
  grid-area: line;
  font-size: var(--phone-min);
}

.line {
  grid-area: line;
  display: flex;
  align-items: center;
  gap: 0.2em;
  height: var(--line);
  margin: 0 -4px;
  padding: 0 5px;
  box-shadow: inset 0 1px 0 var(--sand);
  clip-path: polygon(0 0, 100% 0, 100% calc(100% - 5px), calc(100% - 5px) 100%, 5px 100%, 0 calc(100% - 5px));
  color: var(--soft);
  font-size: max(0.95em, var(--phone-min));
  line-height: var(--line);
  white-space: nowrap;
}

.text {
  flex: 1;
}

.line b {
  display: flex;
  align-items: center;
  gap: 0.15em;
}

.lit .line {
  background: var(--gold);
  box-shadow: inset 0 1px 0 var(--ink);
  color: var(--ink);
}

.seat[aria-pressed] .line {
  background: var(--ink);
  color: var(--gold);
}

.dim .line {
  box-shadow: inset 0 1px 0 var(--wine);
}

.dim .medal {
  opacity: 0.6;
}

.below {
  position: absolute;
  inset: calc(100% + 1px) 2px auto;
  display: flex;
  justify-content: flex-end;
}

.flipped .below {
  flex-direction: row-reverse;
}

.tag {
  margin-inline-end: auto;
  padding: 0 4px;
  border-radius: 0 0 4px 4px;
  background: var(--ink);
  color: var(--gold);
  font-size: var(--phone-min);
  line-height: var(--chip);
  white-space: nowrap;
}

.flipped .tag {
  margin-inline: auto 0;
}

.attacked .tag {
  background: var(--cream);
  color: var(--target);
}

.dim .tag,
.ghost .tag {
  color: #cfe6ee;
}
</style>
