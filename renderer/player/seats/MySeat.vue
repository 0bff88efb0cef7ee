<script setup lang="ts">
import type { Seat } from '@shared/engine/public'
import { useElementSize } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import { useSession } from '../../stores/session'
import FitText from '../../ui/FitText.vue'
import CounterRow from '../CounterRow.vue'
import GearRow from '../GearRow.vue'
import LifeRow from '../LifeRow.vue'
import { openSheet } from '../sheets/sheets'
import SeatMedal from './SeatMedal.vue'
import { useSeat } from './use-seat'

// The player's own seat on a phone.

const { seat } = defineProps<{ seat: Seat }>()

/** Any more cards in play than this take a line of their own, and smaller chips. */
const FEW = 2

const session = useSession()
const { player, character, marks, ghost } = useSeat(() => seat)
const { width } = useElementSize(useTemplateRef('facts'))

const note = computed(() => marks.value[0] ?? ghost.value)
const isCrowded = computed(() => (player.value?.inPlay.length ?? 0) + (player.value?.counters ? 1 : 0) > FEW)
</script>

<template>
  <button v-if="player" type="button" class="me" aria-keyshortcuts="Y" @click="openSheet({ kind: 'player', seat })">
    <SeatMedal class="medal" :seat />
    <span ref="facts" class="facts" :class="{ crowded: isCrowded }">
      <FitText class="name" :class="{ note }" :text="note ?? (character || session.nameOf(seat))" />
      <span class="kit">
        <LifeRow v-if="player.character" class="life" :player />
        <CounterRow :counters="player.counters" />
        <GearRow
          :cards="player.inPlay"
          :tokens="player.tokens"
          :most="Math.max(FEW + 1, Math.floor((width - 10) / 19))"
        />
      </span>
    </span>
  </button>
</template>

<style scoped>
.me {
  display: flex;
  align-items: center;
  gap: 0.3em;
  min-width: 0;
  padding: 0;
  color: var(--paper);
  text-align: start;
}

.medal {
  flex: none;
  width: min(3.3em, 27%);
}

.facts {
  --chip: 22px;
  flex: 1;
  min-width: 0;
}

.crowded {
  --chip: 18px;
}

.name {
  font-size: max(var(--phone-min), 0.9em);
  font-weight: 700;
  line-height: 1.15;
}

.note {
  color: var(--gold);
}

.kit {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 0.25em;
  line-height: 1;
}

.life {
  font-size: 1.2em;
}

.crowded .life {
  font-size: 1em;
}
</style>
