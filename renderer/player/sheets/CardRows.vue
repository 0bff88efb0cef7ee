<script setup lang="ts">
import type { CardId, Counters } from '@shared/engine/public'
import GameCard from '../../ui/GameCard.vue'
import { cardMeaning, cardName } from '../../ui/names'
import { countersText } from '../text'
import SheetRow from './SheetRow.vue'
import { openSheet } from './sheets'

defineProps<{ cards: CardId[]; tokens?: Record<CardId, Counters> }>()
</script>

<template>
  <SheetRow
    v-for="card in cards"
    :key="card"
    :title="cardName(card)"
    :text="`${cardMeaning(card)} ${countersText(tokens?.[card])}`"
    @open="openSheet({ kind: 'card', card })"
  >
    <GameCard :card form="bare" />
  </SheetRow>
</template>
