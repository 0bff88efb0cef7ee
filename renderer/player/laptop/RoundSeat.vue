<script setup lang="ts">
import type { Seat } from '@shared/engine/public'
import { computed } from 'vue'
import FitText from '../../ui/FitText.vue'
import HandCount from '../../ui/HandCount.vue'
import PaperTicket from '../../ui/PaperTicket.vue'
import UiIcon from '../../ui/UiIcon.vue'
import CounterRow from '../CounterRow.vue'
import GearRow from '../GearRow.vue'
import HintMark from '../HintMark.vue'
import LifeRow from '../LifeRow.vue'
import SeatMedal from '../seats/SeatMedal.vue'
import SeatName from '../seats/SeatName.vue'
import { useSeat } from '../seats/use-seat'

// Another player's seat on a laptop.

const { seat } = defineProps<{ seat: Seat; flipped: boolean; em: number; shortcut?: string; pointed?: boolean }>()

const { player, status, lit, marked, hinted, character, marks, distance, paper, control } = useSeat(() => seat)

const tag = computed(
  () => (status.value.tone === 'attacked' || lit.value ? undefined : marks.value[0]) ?? status.value.tag,
)
/** The distance gives way to a long word. */
const isLong = computed(
  () => !lit.value && (status.value.tone === 'attacked' || !!player.value?.ghost || !!marks.value[0]),
)
const cards = computed(() => (player.value?.inPlay.length ?? 0) + (player.value?.openHand?.length ?? 0))
</script>

<template>
  <button v-if="player" class="seat" :class="[status.tone, { flipped }]" :aria-keyshortcuts="shortcut" v-bind="control">
    <PaperTicket as="span" class="ticket" :tone="pointed ? 'target' : paper">
      <span class="facts">
        <SeatName :seat :width="em * 10.6" :size="em * 1.45" />
        <FitText class="character" :text="character" />
        <span v-if="!player.dead && player.character" class="counts">
          <LifeRow class="life" :player :most="player.counters ? 5 : 8" />
          <CounterRow :counters="player.counters" />
          <HandCount :count="player.hand" />
        </span>
      </span>
      <span class="line">
        <FitText class="text" :text="status.reason ?? (isLong || !distance ? (tag ?? '') : distance)" />
        <b v-if="tag && distance && !isLong"><UiIcon v-if="lit" :name="marked ? 'check' : 'target'" />{{ tag }}</b>
      </span>
    </PaperTicket>
    <SeatMedal class="medal" :seat />
    <GearRow
      class="gear"
      :cards="player.inPlay"
      :hand="player.openHand"
      :tokens="player.tokens"
      :most="8"
      :labelled="cards <= 2"
    />
    <HintMark v-if="hinted" />
  </button>
</template>

<style scoped>
.seat {
  position: relative;
  display: block;
  width: 100%;
  height: 7.1em;
  padding: 0;
  text-align: start;
}

.ticket {
  --notch: 0.5em;
  --inner: 3.6em;
  position: absolute;
  inset: 0.2em 0 0 3.9em;
  display: flex;
  flex-direction: column;
}

.flipped .ticket {
  inset: 0.2em 3.9em 0 0;
}

.ghost .ticket {
  --ticket: #cfe6ee;
}

.facts,
.line {
  padding: 0 0.8em 0 var(--inner);
}

.flipped .facts,
.flipped .line {
  padding: 0 var(--inner) 0 0.8em;
}

.facts {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  align-content: space-evenly;
}

.character {
  color: var(--soft);
  font-size: max(var(--phone-min), 1em);
  line-height: 1.2;
}

.counts {
  display: flex;
  align-items: center;
  justify-content: space-between;
  font-size: 1.25em;
}

.life {
  font-size: 1.15em;
}

.line {
  --inner: 2.6em;
  display: flex;
  align-items: center;
  gap: 0.3em;
  height: 1.6em;
  border-top: 1px solid var(--sand);
  clip-path: polygon(0 0, 100% 0, 100% calc(100% - 0.5em), calc(100% - 0.5em) 100%, 0.5em 100%, 0 calc(100% - 0.5em));
  color: var(--soft);
  font-size: max(var(--phone-min), 0.95em);
  white-space: nowrap;
}

.text {
  flex: 1;
}

b {
  display: flex;
  align-items: center;
  gap: 0.2em;
  text-transform: uppercase;
}

.lit .line {
  border-top: 2px solid var(--ink);
  background: var(--gold);
  color: var(--ink);
}

.seat[aria-pressed] .line {
  background: var(--ink);
  color: var(--gold);
}

.dim .line {
  border-color: var(--wine);
}

.seat .medal {
  position: absolute;
  top: -0.1em;
  left: 0;
  width: 6.8em;
  border-radius: 50%;
}

.flipped .medal {
  right: 0;
  left: auto;
}

.medal :deep(.role) {
  top: -4%;
  width: 40%;
}

.flipped .medal :deep(.role) {
  right: -10%;
  left: auto;
}

.seat:not(.flipped) .medal :deep(.presence) {
  right: auto;
  left: 0;
}

.lit .medal {
  box-shadow:
    0 0 0 0.25em var(--gold),
    0 0 0 calc(0.25em + 2px) var(--ink);
}

.attacked .medal {
  box-shadow:
    0 0 0 0.25em var(--red),
    0 0 0 calc(0.25em + 2px) var(--ink);
}

.dim .medal :deep(.portrait) {
  filter: grayscale(0.8) brightness(0.7);
}

.gear {
  --chip: calc(var(--em) * 1.9);
  position: absolute;
  top: calc(100% + 2px);
  right: 0.6em;
  gap: 3px;
}

.flipped .gear {
  right: auto;
  left: 0.6em;
}
</style>
