<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../i18n'
import { useSession } from '../../stores/session'
import { placeZones, priceOf } from '../../table/stage/zones'
import GearChip from '../../ui/GearChip.vue'
import { zoneName } from '../../ui/names'
import FitBlock from '../FitBlock.vue'
import CounterRow from '../CounterRow.vue'
import { useHinted } from '../hinted'
import HintMark from '../HintMark.vue'
import { affordableIn, tradesIn } from '../market/market'
import { usePlay } from '../play'
import { openSheet } from '../sheets/sheets'
import { useShow } from '../stage/show'
import RuleTicket from './RuleTicket.vue'

// What a set lays on the table: each rule in force with the next one, and a row of open cards, such as a shop.

const session = useSession()
const play = usePlay()
const { show } = useShow()

const feeders = computed(() => show.value.scene.feeders)
const zones = computed(() => session.view && placeZones({ board: session.view, feeders: feeders.value }))
const count = computed(() => (zones.value?.corners.length ?? 0) + (zones.value?.row ? 1 : 0))

const { isHintedAction } = useHinted()
const affordable = computed(() => affordableIn(play.prompt))
const isHinted = computed(() => tradesIn(play.prompt).some(isHintedAction))
</script>

<template>
  <div v-if="zones && count" class="zone-strip" role="group" :aria-label="t('player.zones')">
    <RuleTicket v-for="(corner, index) in zones.corners" :key="index" :corner />
    <button
      v-if="zones.row"
      type="button"
      class="row"
      :class="{ alone: count === 1, inviting: affordable }"
      :title="affordable ? t('prompt.market.affordable', { count: affordable }) : undefined"
      :data-tap="affordable && !play.draft ? 'card' : undefined"
      aria-keyshortcuts="S"
      :data-zone="zones.row.id"
      @click="openSheet({ kind: 'zone', zone: zones.row.id })"
    >
      <FitBlock class="words">
        <b>{{ zoneName(zones.row.id) }}</b> <CounterRow :counters="play.myself?.counters" />
      </FitBlock>
      <span v-for="card in count === 1 ? zones.row.cards : []" :key="card" class="goods" aria-hidden="true">
        <GearChip :card />{{ priceOf(card, session.game?.prices) }}
      </span>
      <HintMark v-if="isHinted" />
    </button>
  </div>
</template>

<style scoped>
.zone-strip {
  display: flex;
  gap: 3px;
  height: max(var(--tap-min), 3em);
}

.row {
  position: relative;
  display: flex;
  flex: 0 0 3.8em;
  padding: 0 2px;
  border: 2px solid var(--gold);
  border-radius: 8px;
  background: var(--black);
  color: var(--paper);
}

.alone {
  flex: 1;
}

.goods {
  display: flex;
  align-items: center;
  gap: 0.2em;
  margin-inline-end: 0.6em;
  font-weight: 700;
}

.words {
  flex: 1;
}

b {
  color: var(--gold);
}

.inviting {
  border-color: var(--ink);
  background: var(--gold);
}

.inviting,
.inviting b {
  color: var(--ink);
}
</style>
