<script setup lang="ts">
import { computed } from 'vue'
import { useSession } from '../../stores/session'
import { cardMeaning, cardName } from '../../ui/names'
import FitBlock from '../FitBlock.vue'
import SeatRing from '../seats/SeatRing.vue'
import { openSheet } from '../sheets/sheets'
import { zoneName } from '../text'

const session = useSession()

const zones = computed(() => Object.entries(session.view?.zones ?? {}).filter(([, { cards }]) => cards.length))
</script>

<template>
  <div class="table-scene">
    <div v-if="zones.length" class="zones">
      <button
        v-for="[zone, { cards, inForce }] in zones"
        :key="zone"
        type="button"
        :class="{ 'in-force': inForce }"
        @click="openSheet({ kind: 'zone', zone })"
      >
        <FitBlock v-if="inForce" class="words">
          <span v-for="card in cards" :key="card"
            ><b>{{ cardName(card) }}</b> <span class="meaning">{{ cardMeaning(card) }}</span>
          </span>
        </FitBlock>
        <FitBlock v-else class="words">
          <b>{{ zoneName(zone) }}</b> {{ cards.length === 1 && cards[0] ? cardName(cards[0]) : '' }}
        </FitBlock>
      </button>
    </div>
    <SeatRing class="ring" />
  </div>
</template>

<style scoped>
.table-scene {
  display: flex;
  flex-direction: column;
}

.ring {
  flex: 1;
}

.zones {
  display: flex;
  justify-content: center;
  gap: 4px;
  padding: 0 6px;
}

button {
  display: flex;
  flex: 1;
  min-width: 0;
  max-width: 30em;
  height: var(--tap-min);
  padding: 0 0.5em;
  border: 2px solid var(--wine);
  border-radius: 10px;
  background: var(--ink);
  color: var(--paper);
}

.in-force {
  flex: 3;
  border-color: var(--art-defend);
  text-align: start;
}

.words {
  flex: 1;
}

b {
  margin-inline-end: 0.2em;
  color: var(--gold);
}

/* A phone on its side has no height to spare. */
.sideways .table-scene {
  flex-direction: row-reverse;
}

.sideways .zones {
  flex-direction: column;
  width: 5.4em;
  padding: 3px 6px 6px 0;
}

.sideways button {
  flex: 1;
  text-align: center;
}

.sideways .meaning {
  display: none;
}
</style>
