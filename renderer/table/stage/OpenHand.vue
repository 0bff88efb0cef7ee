<script setup lang="ts">
import type { CardId } from '@shared/engine/public'
import GameCard from '../../ui/GameCard.vue'
import ShrinkToFit from '../ShrinkToFit.vue'

defineProps<{ cards: CardId[]; align: 'left' | 'right'; small?: boolean }>()
</script>

<template>
  <ShrinkToFit :width="290" :align="align">
    <div class="cards" :class="{ small }">
      <GameCard v-for="card in cards" :key="card" class="card" :card="card" form="bare" />
    </div>
  </ShrinkToFit>
</template>

<style scoped>
.cards {
  display: flex;
  gap: 2px;
  /* Over the ticket's margin, to keep clear of the headline. */
  margin-bottom: -8px;
}
.card {
  width: 56px;
}
/* A live game's headline can take two lines. */
.small .card {
  width: 42px;
}
</style>
