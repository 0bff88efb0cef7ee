<script setup lang="ts">
import type { CardId, Counters } from '@shared/engine/public'
import { computed } from 'vue'
import { t } from '../i18n'
import GearChip from '../ui/GearChip.vue'
import CounterRow from './CounterRow.vue'

// A player's cards in play, and then their hand if it lies open. `--chip` is the height of each.

const {
  cards,
  hand = [],
  most,
} = defineProps<{
  cards: CardId[]
  hand?: CardId[]
  tokens?: Record<CardId, Counters>
  /** Any more are counted, since a smaller chip could not be read. */
  most: number
  labelled?: boolean
}>()

const all = computed(() => [...cards, ...hand])
const shown = computed(() => (all.value.length > most ? all.value.slice(0, most - 1) : all.value))
</script>

<template>
  <span v-if="all.length" class="gear-row">
    <template v-for="card in shown" :key="card">
      <GearChip class="chip" :class="{ held: hand.includes(card) }" :card :labelled />
      <CounterRow :counters="tokens?.[card]" />
    </template>
    <b v-if="shown.length < all.length" class="more">{{ t('player.more', { count: all.length - shown.length }) }}</b>
  </span>
</template>

<style scoped>
.gear-row {
  display: flex;
  flex: none;
  align-items: center;
  gap: 1px;
  color: var(--paper);
  font-size: max(var(--phone-min), var(--chip) * 0.56);
  line-height: 1;
}

.gear-row .chip {
  gap: 0;
  min-width: var(--chip);
  height: var(--chip);
  padding: 0 1px;
}

.gear-row .chip :deep(.gear-icon) {
  font-size: calc(var(--chip) * 0.8);
}

.gear-row .held {
  border-radius: 1px;
  background: var(--cream);
  color: var(--ink);
}

.more {
  padding: 1px 2px;
  border-radius: 3px;
  background: var(--ink);
}
</style>
