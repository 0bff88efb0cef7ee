<script setup lang="ts">
import type { CardId } from '@shared/engine/public'
import GameCard from '../../ui/GameCard.vue'
import { zoneName } from '../../ui/names'
import { openSheet } from '../sheets/sheets'

/** A set's row of open cards, such as a shop, in the middle of the table while nothing else lies there. */
defineProps<{ id: string; cards: CardId[] }>()
</script>

<template>
  <button type="button" class="card-shelf" :aria-label="zoneName(id)" @click="openSheet({ kind: 'zone', zone: id })">
    <GameCard v-for="card in cards" :key="card" class="card" :card />
  </button>
</template>

<style scoped>
.card-shelf {
  display: flex;
  justify-content: center;
  gap: 0.3em;
  width: 19.6em;
  padding: 0 0 0.2em;
  border-bottom: 0.5em solid var(--brown);
  box-shadow: 0 0.2em 0 var(--ink);
  transform: translate(-50%, -50%);
}

.card {
  flex: 0 1 6.4em;
  min-width: 0;
}
</style>
