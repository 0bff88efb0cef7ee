<script setup lang="ts">
import type { Seat } from '@shared/engine/public'
import { computed } from 'vue'
import { useSession } from '../../stores/session'
import FitText from '../../ui/FitText.vue'
import { characterMeaning } from '../../ui/names'
import PaperTicket from '../../ui/PaperTicket.vue'
import CounterRow from '../CounterRow.vue'
import FitBlock from '../FitBlock.vue'
import GearRow from '../GearRow.vue'
import LifeRow from '../LifeRow.vue'
import SeatMedal from '../seats/SeatMedal.vue'
import { useSeat } from '../seats/use-seat'
import { openSheet } from '../sheets/sheets'

// The player's own seat on a laptop, with their ability in a sentence.

const { seat } = defineProps<{ seat: Seat }>()

const session = useSession()
const { player, status, character, marks, ghost } = useSeat(() => seat)

const ability = computed(() => player.value?.borrowed ?? player.value?.character)
const notes = computed(() => [...(ghost.value ? [ghost.value] : []), ...marks.value])
</script>

<template>
  <div v-if="player" class="own-seat">
    <PaperTicket
      as="button"
      type="button"
      class="ticket"
      :class="{ ghost: player.ghost }"
      :tone="status.tone === 'attacked' ? 'target' : 'paper'"
      aria-keyshortcuts="Y"
      @click="openSheet({ kind: 'player', seat })"
    >
      <SeatMedal class="medal" :seat />
      <span class="facts">
        <FitText class="name slab" :text="session.nameOf(seat)" />
        <FitText class="character" :text="character" />
        <span v-if="player.character" class="counts">
          <LifeRow class="life" :player :most="player.counters ? 5 : 7" />
          <CounterRow :counters="player.counters" />
        </span>
      </span>
      <FitBlock class="ability">
        <b v-for="note in notes" :key="note">{{ note }}</b>
        {{ ability && !notes.length ? characterMeaning(ability) : '' }}
      </FitBlock>
      <span data-key="Y" />
    </PaperTicket>
    <GearRow
      class="gear"
      :cards="player.inPlay"
      :tokens="player.tokens"
      :most="7"
      :labelled="player.inPlay.length <= 2"
    />
  </div>
</template>

<style scoped>
.own-seat {
  display: grid;
  grid-template: 10.6em 2.2em / minmax(0, 1fr);
  align-content: end;
  padding: 0 0.4em 0.5em 1em;
}

.ticket {
  --notch: 0.5em;
  display: grid;
  grid-template: 5.8em minmax(0, 1fr) / 5.9em minmax(0, 1fr);
  column-gap: 0.5em;
  padding: 0 0.7em 0.2em;
  text-align: start;
}

.ghost {
  --ticket: #cfe6ee;
}

.medal {
  width: 6.8em;
  margin: -1.3em 0 0 -1em;
}

.facts {
  align-self: center;
  line-height: 1.2;
}

.name {
  font-size: 1.45em;
}

.character,
.ability {
  font-size: max(var(--phone-min), 1em);
}

.counts {
  display: flex;
  align-items: center;
  justify-content: space-between;
  font-size: 1.25em;
}

.life {
  font-size: 1.3em;
}

.ability {
  grid-column: span 2;
  border-top: 4px double;
}

.ability b {
  display: block;
}

.gear {
  --chip: max(24px, 1.8 * var(--unit));
  gap: 3px;
  margin-left: 0.5em;
}
</style>
